"""A project's wants, from its dependency file if it has one, and from its code."""

from dataclasses import replace
from pathlib import Path

from tfcert.project.code.files import CODE
from tfcert.project.code.reading import Code, read_code
from tfcert.project.declared import Declared, Line
from tfcert.project.era import Sign
from tfcert.project.gather import Asked, gather, names_tensorflow, package_beside
from tfcert.project.inferring.dating import era_of
from tfcert.project.inferring.installs import dockerfile_in, from_apt, notebooks_in, sign_of, tensorflow_signs
from tfcert.project.inferring.packages import TOOL, needs_in, with_packages
from tfcert.project.tools import packages_for_tools, tools_for
from tfcert.project.wants import Inferred, Wants
from tfcert.project.where import Where

_MOST_NAMED = 3


def with_code(wants: Wants, root: Path) -> Wants:
    """For a project with a dependency file. If that leaves TensorFlow to a Dockerfile, its tag tells the era."""
    code = read_code(root)
    dockerfile = None if names_tensorflow(wants) or wants.lock else dockerfile_in(code)
    return _filled(wants, code, tensorflow_signs(dockerfile, code) if dockerfile else [], [], [])


def from_code_alone(root: Path, asked: Asked) -> Wants | None:
    """For a project with none. None if it has no code either."""
    code = read_code(root)
    dockerfile, notebooks = dockerfile_in(code), notebooks_in(code)
    if not (dockerfile or any(path.lower().endswith(CODE) for path in code.files)):
        return None
    declared = dockerfile.declared if dockerfile else Declared(root)
    said = [sign_of(text, where) for text, where in notebooks.tensorflow.items()]
    if is_agreed := len(said) == 1 and not (dockerfile and tensorflow_signs(dockerfile, code)):
        declared.lines += [Line(text, Where(root / where)) for text, where in notebooks.tensorflow.items()]
    wants = gather([declared], root, asked, package_beside(declared, root, asked))
    apt = {name: str(where).removeprefix(f"{root}/") for name, where in dockerfile.apt.items()} if dockerfile else {}
    system, tools = from_apt(notebooks.apt | apt)
    notices = [*wants.notices, *notebooks.notices[:_MOST_NAMED]]
    notices += [f"From conda-forge, for what apt installs: {', '.join(map(str, system))}."] * bool(system)
    for where in dockerfile.passed_over[:_MOST_NAMED] if dockerfile else ():
        notices.append(f"{where} installs a file or folder of its build, which is passed over.")
    wants = replace(
        wants,
        files=(*wants.files, *list(notebooks.tensorflow.values()) * is_agreed),
        system=tuple(sorted(one.wanted for one in system)),
        liked_python=wants.liked_python or (dockerfile.python if dockerfile else ""),
        notices=tuple(notices),
    )
    return _filled(wants, code, said, list(notebooks.packages.values()), tools)


def _filled(wants: Wants, code: Code, said: list[Sign], listed: list[Inferred], tools: list[Inferred]) -> Wants:
    wants = replace(wants, era=era_of(code, wants, said), notices=(*wants.notices, *_unread(code)))
    if older := wants.era.older_keras:
        listed = [Inferred(f"keras=={older[0]}.*", older[1].said), *listed]
    needs = needs_in(code).items()
    tools = [*tools, *(Inferred(need.removeprefix(TOOL), why) for need, why in needs if need.startswith(TOOL))]
    wants = with_packages(wants, code, [*packages_for_tools(code), *listed])
    return replace(wants, tools=tools_for(code, wants, tools))


def _unread(code: Code) -> list[str]:
    problems = [f"{path} ({reading['problem']})" for path, reading in code.files.items() if "problem" in reading]
    more = f", and {len(problems) - _MOST_NAMED} more" * (len(problems) > _MOST_NAMED)
    return [f"Passed over in reading the code: {', '.join(problems[:_MOST_NAMED])}{more}."] * bool(problems)
