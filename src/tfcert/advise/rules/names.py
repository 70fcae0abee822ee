"""Code that was written for another release of TensorFlow."""

from collections.abc import Iterator

from tfcert.advise.logs.dated import dated_errors
from tfcert.advise.logs.observed import Observed
from tfcert.advise.model import Finding, Weight
from tfcert.advise.rules.common import cases, finding
from tfcert.facts.names import described


def of_another_era(facts: Observed) -> Iterator[Finding]:
    """Keras 3 and companions have causes of their own, which say more, and which an equal weight leaves first."""
    for dated in dated_errors(facts.page)[-1:]:
        if not facts.tf or dated.is_absent_from(facts.tf.value):
            (tf, keras), detail = dated.newest, f"Only {described(dated.having)} has {dated.what}."
            evidence, case = [dated.quote, facts.tf], cases(first=tf.startswith("1."), numpy="`numpy." in dated.what)
            yield finding("name-of-another-release", Weight.LIKELY, evidence, detail, case, release=tf, keras=keras)
