"""Which certificates count, whatever order they are found in."""

from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.tiny_cells import A100, T4, made_up_certificate, made_up_lock

from tfcert.evidence.certificate import Check
from tfcert.evidence.history import History
from tfcert.matrix.selection import Selection

_, (CELL,) = Selection(tf=("2.19",)).resolve()
LOCK, CONTENT = made_up_lock(CELL), "sha256:" + "c" * 64
KINDS = {"sim": ("simulated", None), "t4": ("gpu", T4), "a100": ("gpu", A100)}
KINDS |= {"fail": ("none", None), "t4-fail": ("none", T4), "a100-fail": ("none", A100)}
TEMPLATES = {name: made_up_certificate(CELL, LOCK, CONTENT, *kind, architectures=[]) for name, kind in KINDS.items()}
seeded = settings(max_examples=150, derandomize=True, deadline=None, database=None)


def run(kind, second, **changes):
    created = datetime(2026, 1, 1, tzinfo=UTC) + timedelta(seconds=second)
    return TEMPLATES[kind].model_copy(update={"created": created, "image": kind, **changes})


def answers(history):
    return history.runs, history.passes, history.failures, history.level, history.last_failed


runs = st.lists(st.builds(run, st.sampled_from(sorted(KINDS)), st.integers(0, 3)), max_size=7)


@seeded
@given(runs, st.randoms(use_true_random=False))
def test_order_and_duplicates_change_nothing(found, random):
    again = [*found, *found[::2]]
    random.shuffle(again)
    assert answers(History(again)) == answers(History(found))


@seeded
@given(runs)
def test_no_pass_stands_against_a_failure_that_is_as_new_and_could_be_about_it(found):
    for passed in History(found).passes:
        for failed in (one for one in found if one.level == "none" and one.created >= passed.created):
            assert passed.gpus and failed.gpus and passed.gpus != failed.gpus


@seeded
@given(runs)
def test_publishing_only_the_standing_passes_and_the_failures_proves_the_same(found):
    whole = History(found)
    assert History([*whole.passes, *(one for one in found if one.level == "none")]).passes == whole.passes
    assert bool(whole.best or whole.failures) == bool(found)


@pytest.mark.parametrize(
    ("story", "passes", "failures"),
    [
        ("t4 sim", "sim t4", ""),
        ("t4 fail sim", "sim", ""),
        ("t4 t4-fail sim", "sim", "t4-fail"),
        ("sim t4 a100-fail", "t4", "a100-fail"),
        ("fail t4", "t4", ""),
        ("t4-fail t4-fail a100", "a100", "t4-fail"),
    ],
)
def test_stories(story, passes, failures):
    history = History(run(kind, second) for second, kind in enumerate(story.split()))
    assert [" ".join(one.image for one in some) for some in (history.passes, history.failures)] == [passes, failures]


def test_a_cell_has_only_current_passes_of_one_content_but_every_failure_of_it():
    other = "sha256:" + "d" * 64
    found = [run("t4", 0, content_id=other), run("t4", 1), run("fail", 2, cell=None), run("sim", 3, recipe="new")]
    history = History([*found, run("a100", 4, checks_version=1)])
    assert history.of_cell(CELL.id, LOCK.sha256).runs == found[1:]
    assert history.of_cell(CELL.id, LOCK.sha256).level == "simulated"
    assert history.of_cell(CELL.id, LOCK.sha256, other).level == "gpu"
    assert not history.of_cell(CELL.id, LOCK.sha256, recipe="old").runs
    assert not history.of_cell(CELL.id, "another lock").runs


def test_a_pass_stands_for_as_many_of_each_gpu_with_that_driver():
    history = History([run("sim", 0), run("t4", 1, gpus=[T4, T4])])
    newer_driver = T4.model_copy(update={"driver": "580.65.06"})
    asked = [], [T4], [T4, T4], [T4] * 3, [A100], [T4, A100], [newer_driver]
    assert [bool(history.standing(gpus=gpus)) for gpus in asked] == [True] * 3 + [False] * 4
    assert not History([*history.runs, run("a100-fail", 2)]).standing(gpus=[T4])


def test_only_a_pass_of_a_check_that_became_stricter_is_outdated():
    imports = [Check(name="imports", status="passed", detail="")]
    older = run("sim", 0, checks_version=2), run("sim", 0, checks_version=2, checks=imports)
    assert [History([one]).status(CELL.id, LOCK.sha256)[0] for one in older] == ["simulated", "outdated"]


def test_an_unfinished_runs_result_holds_while_it_is_recent_and_uncontradicted():
    def ago(kind, hours):
        return run(kind, 0, created=datetime.now(UTC) - timedelta(hours=hours))

    assert History([ago("a100-fail", 1), ago("t4", 1)]).upholds(ago("t4", 2))
    assert History([]).upholds(ago("fail", 2))
    assert not History([]).upholds(ago("t4", 13))
    assert not History([ago("fail", 1)]).upholds(ago("t4", 2))
    assert not History([ago("t4", 1)]).upholds(ago("t4-fail", 2))
