"""An assignment file's [game] section."""

from typing import Annotated, Any, Self

from pydantic import (
    ConfigDict,
    PlainValidator,
    create_model,
    model_validator,
)

from modgen.formats.game_options import Options, read_option
from modgen.formats.toml_files import (
    Section,
)
from modgen.games.families import (
    GAME_OPTIONS,
    GameOption,
    named_game,
    refuse_options,
)


class GameSection(Section):
    name: str | None = None
    file: str | None = None
    story: str = ""

    @property
    def options(self) -> Options:
        fixed_keys = GameSection.model_fields
        return {key: value for key, value in self if value is not None and key not in fixed_keys}


class _NamedGame(GameSection):
    @model_validator(mode="after")
    def _is_a_game(self) -> Self:
        if (self.name is None) == (self.file is None):
            raise ValueError(
                'it needs either a name, such as name = "king-queen", or a file = "game.efg".'
            )
        if self.name is None:
            refuse_options("a game from a file", self.options)
        else:
            named_game(self.name.lower(), self.options)
        return self


def _field(option: GameOption) -> Any:
    return Annotated[Any, PlainValidator(lambda given: read_option(option, given))], None


_GameWithOptions = create_model(
    "GameWithOptions",
    __base__=_NamedGame,
    **{option.name: _field(option) for option in GAME_OPTIONS},
)


class OwnGameSection(GameSection):
    """Its options are its function's, and are checked once that is loaded."""

    model_config = ConfigDict(extra="allow")


def game_section(given: Any) -> GameSection:
    keys = {key.lower(): key for key in given} if isinstance(given, dict) else {}
    file = str(given[keys["file"]]) if "file" in keys else ""
    if "name" in keys or not file.lower().endswith(".py"):
        return _GameWithOptions.model_validate(given)
    lower_case = {keys[key]: key for key in ("file", "story") if key in keys}
    return OwnGameSection.model_validate(
        {lower_case.get(key, key): value for key, value in given.items()}
    )
