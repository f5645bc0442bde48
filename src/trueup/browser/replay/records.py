"""What `seal.json` holds. It is loaded only for a sealed page, since pydantic is slow to import."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

Hash = Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]


class Response(BaseModel):
    """No header is kept but these two."""

    model_config = ConfigDict(frozen=True)

    method: str = "GET"
    url: str
    sent: Hash | None = None
    """The hash of the request's body, which tells apart calls to one endpoint."""
    status: int = Field(ge=100, le=999)
    type: str | None = None
    location: str | None = None
    sha256: Hash | None = None
    bytes: int = 0


class Stored(BaseModel):
    """A cookie or an entry of local storage that the page starts with. A secret in it is a stand-in."""

    model_config = ConfigDict(frozen=True)

    area: Literal["cookie", "local"]
    origin: str = Field(pattern=r"^https?://")
    name: str
    value: str


class Seal(BaseModel):
    model_config = ConfigDict(frozen=True)

    format: Literal[1, 2] = 1
    url: str = Field(pattern=r"^https?://")
    sealed_at: str = ""
    contract: dict[str, Any] = {}
    """That of the live screenshots."""
    responses: tuple[Response, ...]
    """Where one request has several, they are in the order in which it got them."""
    storage: tuple[Stored, ...] | None = None

    def storage_state(self) -> dict[str, Any] | None:
        """The storage, in Playwright's form."""
        if not self.storage:
            return None
        cookies, local = [], dict[str, list[dict[str, str]]]()
        for one in self.storage:
            entry = {"name": one.name, "value": one.value}
            if one.area == "cookie":
                cookies.append(entry | {"url": f"{one.origin}/"})
            else:
                local.setdefault(one.origin, []).append(entry)
        return {"cookies": cookies, "origins": [{"origin": at, "localStorage": own} for at, own in local.items()]}
