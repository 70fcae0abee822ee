"""The era holds for PyPI's files wherever they lie, and for no others."""

from support.mirror import wheel

TF = "tensorflow==2.19.9\n"


def test_it_is_said_in_one_line_and_lifted_by_a_pin_or_a_flag(project, lock, private, capsys):
    project.mirror.add_wheel("blocked", "1.0")
    project.mirror.add_wheel("blocked", "2.0", ["numpy<1"], uploaded="2026-06-01")
    assert lock(TF + "lib\nblocked").site_packages["lib"] == "2.0"
    (line,) = [line for line in capsys.readouterr().err.splitlines() if "held back" in line]
    assert "(to 2025-01-31) held back lib 2.0 (today 3.0). " in line and "--newest" in line
    newest = lock(TF + "lib\nblocked", newest=True).site_packages
    assert (newest["lib"], newest["protobuf"]) == ("3.0", "5.0.9")
    assert lock(TF + "lib>2").site_packages["lib"] == "3.0"
    assert "held back" not in capsys.readouterr().err


def test_a_folder_with_a_wheel_of_the_package_does_not_lift_it(project, lock, private):
    file, content = wheel("lib", "0.1")
    (project.folder / file).write_bytes(content)
    assert lock(TF + "lib\n-f .").site_packages["lib"] == "2.0"


def test_nor_does_an_undated_copy_of_a_late_release(project, lock, private, monkeypatch):
    private.html = True
    private.add_wheel("lib", "3.0")
    private.add_wheel("protobuf", "9.0.0")
    monkeypatch.setenv("PIP_EXTRA_INDEX_URL", f"{private.url}/simple")
    versions = lock(TF + "lib").site_packages
    assert (versions["lib"], versions["protobuf"]) == ("2.0", "5.0.9")


def test_an_undated_file_on_a_dated_mirror_is_not_hidden(project, lock, private):
    project.mirror.add_wheel("app", "1.0", ["lib"])
    project.mirror.add_wheel("lib", "2.5")
    del project.mirror.projects["lib"][-1]["upload-time"]
    assert lock(TF + "app").site_packages["lib"] == "2.5"


def test_a_private_build_of_a_late_version_is_not_hidden_by_the_public_one(lock, private):
    private.add_wheel("lib", "3.0", ["mine"])
    private.add_wheel("mine", "1.0")
    for more in ("", "\nprotobuf"):  # The second time, its version is kept.
        versions = lock(TF + f"--extra-index-url {private.url}/simple\nlib{more}").site_packages
        assert (versions["lib"], versions["mine"]) == ("3.0", "1.0")


def test_an_extra_index_that_also_mirrors_pypi_keeps_its_own_packages(project, lock, private):
    private.files |= project.mirror.files
    private.projects["tensorflow"] = project.mirror.projects["tensorflow"]
    private.projects["lib"] += project.mirror.projects["lib"]
    private.add_wheel("lib", "2.5", uploaded="2026-06-01")
    assert lock(TF + f"--extra-index-url {private.url}/simple\nlib").site_packages["lib"] == "2.5"
