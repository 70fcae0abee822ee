"""What `--smoke` carries to a remote engine or a cluster."""

from support.sources import write_files

from tfcert.certify.checks import test_project


def test_no_secret_goes_and_no_link_pulls_one_in(tmp_path):
    files = {"train.py": "", "data/a": "", "id_rsa": "", ".cache/b": "", "env/pyvenv.cfg": ""}
    project = write_files(tmp_path / "project", files)
    for name, target in {
        "inside": "data/a",
        "key": "id_rsa",
        "outside": write_files(tmp_path, {"own": ""}) / "own",
    }.items():
        (project / name).symlink_to(target)
    assert test_project._files_to_copy(project).keys() == {"train.py", "data/a", "inside"}
