"""The `--rule` argument."""

from pathlib import Path

from game.cli.terminal import BadArgument
from game.core.rules import Rules
from game.files.decoding import is_yaml_name
from game.files.rules import default_rules, load_rules, with_switches


def rules_from(settings: list[str]) -> Rules:
    """Each is NAME, NAME=VALUE or a rules file."""
    files = [each for each in settings if is_yaml_name(each)]
    if len(files) > 1:
        raise BadArgument("--rule takes only one rules file")
    rules = load_rules(Path(files[0])) if files else default_rules()
    written = (each.partition("=") for each in settings if each not in files)
    try:
        return with_switches(
            rules, {name: value if sign else True for name, sign, value in written}
        )
    except ValueError as error:
        raise BadArgument(str(error)) from None
