"""How tools join the system layer. A function stands for conda's solver."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from tfcert.errors import InputError
from tfcert.lock.resolve import conda
from tfcert.lock.resolve.request import Request
from tfcert.lock.resolve.system_layers import system_files
from tfcert.matrix.selection import Selection
from tfcert.project.wants import Inferred, Wants


@pytest.fixture
def specs(monkeypatch):
    def solve(_index, specs, *_):
        if "graphviz" in specs:
            raise InputError("conda-forge cannot provide graphviz.")
        return tuple(SimpleNamespace(name=one) for one in specs)

    def specs(tf, tools, system=(), flavor="runtime"):
        cell = replace(Selection(tf=(tf,)).resolve()[1][0], flavor=flavor)
        wants = Wants(tools=tuple(Inferred(one, "a.py") for one in tools))
        solver = SimpleNamespace(cell=cell, wants=wants, request=Request(system=list(system)))
        return {file.name for file in system_files(SimpleNamespace(index=None), solver, {}, ())}

    monkeypatch.setattr(conda, "solve_conda", solve)
    return specs


def test_a_tool_that_cannot_be_had_is_dropped_unless_it_was_asked_for(specs, capsys):
    assert specs("1.15", ["graphviz", "nvcc", "git"], ["ffmpeg"]) == {"ffmpeg", "git"}
    said = capsys.readouterr().err
    assert "graphviz (a.py) cannot be added" in said and "no nvcc for CUDA 10.0" in said
    with pytest.raises(InputError, match="no nvcc"):
        specs("1.15", [], ["nvcc"])


def test_the_projects_own_choice_holds(specs):
    assert {one for one in specs("2.19", ["compiler"], ["gxx=14"]) if "gxx" in one} == {"gxx=14"}
    assert specs("2.19", ["compiler", "make"], flavor="devel") == set()


def test_nvcc_is_no_later_than_the_cells_cuda(specs):
    assert "cuda-nvcc-impl >=12,<12.3" in specs("2.15", ["nvcc"])
