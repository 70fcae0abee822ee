import pytest
from packaging.requirements import Requirement

from tfcert.facts.companions import ceilings, companions, needing_keras_2
from tfcert.facts.distributions import cuda_library, is_conda_cuda


@pytest.mark.parametrize(
    ("tf", "package", "fitting", "unfitting"),
    [
        ("2.10.1", "tensorflow-probability", "0.18.0", "0.19.0"),
        ("2.1.4", "tensorflow-text", "2.1.1", "2.10.0"),
        ("2.19.1", "tf-models-official", "2.19.1", "2.1.0.dev2"),
        ("2.8.4", "tensorflow-addons", "0.16.1", "0.19.0"),
        ("1.15.5", "keras", "2.2.4", "2.4.3"),
    ],
)
def test_a_companion_follows_the_release(tf, package, fitting, unfitting):
    companion = companions(tf)[package]
    versions = Requirement(companion.requirement).specifier
    assert (companion.fits(fitting), companion.fits(unfitting)) == (True, False)
    assert (fitting in versions, unfitting in versions) == (True, False)


def test_beyond_the_table_only_an_ended_package_is_ruled_out():
    assert "0.23.0" not in Requirement(companions("2.19.1")["tensorflow-addons"].requirement).specifier
    assert "tensorflow-io" not in companions("2.19.1")


def test_ceilings_and_keras_2():
    assert [one.requirement for one in ceilings("2.10.1")] == ["numpy<2", "protobuf<3.21"]
    assert [one.requirement for one in ceilings("2.22.1")] == ["numpy<2.6"]
    assert needing_keras_2("2.16.1", ["deepface", "six"]) == ["deepface"]
    assert needing_keras_2("2.15.1", ["deepface"]) == []


def test_names_of_cuda_packages():
    assert [cuda_library(name) for name in ("nvidia-cuda-nvcc-cu12", "nvidia-cublas", "nvidia-ml-py")] == [
        *("cuda-nvcc", "cublas", None)
    ]
    assert list(filter(is_conda_cuda, ["cudatoolkit", "cuda-version", "libcurl", "libcups"])) == [
        *("cudatoolkit", "cuda-version")
    ]
