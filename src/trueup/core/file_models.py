"""The strict base class and the viewport type for pydantic models of users' files."""

from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict

from trueup.core.errors import InputError
from trueup.core.geometry import Viewport


class Strict(BaseModel):
    model_config = ConfigDict(
        extra="forbid", frozen=True, use_attribute_docstrings=True, serialize_by_alias=True, allow_inf_nan=False
    )

    def written(self) -> dict[str, Any]:
        """What the author wrote, without the defaults."""
        return self.model_dump(mode="json", exclude_unset=True)


def _viewport(text: str) -> str:
    try:
        Viewport.parse(text)
    except InputError as error:
        raise ValueError(str(error)) from None
    return text


ViewportText = Annotated[str, AfterValidator(_viewport)]
