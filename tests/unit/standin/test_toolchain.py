import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from elftools.elf.elffile import ELFFile
from support.folders import use_folders

from tfcert.certify.standin import toolchain
from tfcert.errors import MachineError


@pytest.fixture
def sources(tmp_path, monkeypatch):
    """A copy of the sources that builds NVML alone, with an empty cache."""
    use_folders(monkeypatch, tmp_path / "cache")
    monkeypatch.setattr(toolchain, "_SOURCES", shutil.copytree(toolchain._SOURCES, tmp_path / "c"))
    monkeypatch.setattr(toolchain, "_LIBRARIES", {toolchain.NVML: "nvml.c"})
    return toolchain._SOURCES


@pytest.mark.parametrize("name", [toolchain.DRIVER, toolchain.NVML, toolchain.HOOKS])
def test_libraries_load_in_old_images_for_any_user(standin_files, name):
    with standin_files[name].open("rb") as stream:
        elf = ELFFile(stream)
        needs = elf.get_section_by_name(".gnu.version_r").iter_versions()
        glibc = [tuple(map(int, one.name.removeprefix("GLIBC_").split("."))) for _, some in needs for one in some]
        (soname,) = elf.get_section_by_name(".dynamic").iter_tags("DT_SONAME")
        assert (elf["e_machine"], soname.soname) == ("EM_X86_64", name)
    assert max(glibc) <= (2, 17)
    assert standin_files[name].stat().st_mode & 0o555 == 0o555


def test_parallel_runs_build_once_and_leave_home_alone(sources, tmp_path, monkeypatch):
    home = tmp_path / "home"
    home.mkdir()
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.delenv("XDG_CACHE_HOME", raising=False)
    builds, build = [], toolchain._build
    monkeypatch.setattr(toolchain, "_build", lambda folder: builds.append(build(folder)))
    with ThreadPoolExecutor(3) as pool:
        (folder,) = set(pool.map(lambda _: toolchain.built_libraries(), range(3)))
    assert len(builds) == 1
    assert {path.name for path in folder.parent.rglob("*")} == {folder.name, toolchain.NVML, "sha256"}
    assert not list(home.iterdir())


def test_a_changed_header_is_built_again_and_a_failure_is_not_cached(sources):
    toolchain.built_libraries()
    with (sources / "standin.h").open("a") as header:
        header.write("#error broken on purpose\n")
    for _ in range(2):
        with pytest.raises(MachineError, match="broken on purpose"):
            toolchain.built_libraries()


def test_a_library_that_was_damaged_in_the_cache_is_built_again(sources):
    library = toolchain.built_libraries() / toolchain.NVML
    whole = library.read_bytes()
    library.write_bytes(whole[:1000])
    assert toolchain.built_libraries() == library.parent
    assert library.stat().st_size == len(whole)
