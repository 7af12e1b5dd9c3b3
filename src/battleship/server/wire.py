"""What the routes answer, besides what is in `match.wire`. `wire.d.ts` is generated from both."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from battleship.intel.picking import Picker
from battleship.match.wire import (
    Guide,
    Layout,
    NextLevel,
    Outline,
    Result,
    SideName,
    Summary,
    Tables,
)
from battleship.text import Words


class Done(TypedDict):
    pass


class Problem(TypedDict):
    key: str
    """Dotted, as in `weapons.cross.uses`; empty when it is in no one key."""
    reason: Words


class Offer(TypedDict):
    """A question as it is sent, and as this reader is shown it."""

    text: str
    label: Words


class Refused(TypedDict):
    code: str
    message: Words
    status: NotRequired[int]
    suggestions: NotRequired[list[str]]
    labels: NotRequired[list[Words]]
    """The suggestions in the reader's language, where they are questions."""
    problems: NotRequired[list[Problem]]


class About(TypedDict):
    name: str
    version: str
    database: str


class Offered(TypedDict):
    key: str
    name: str
    description: Words


class Preset(Offered):
    even: bool
    group: Words | None
    """The heading that it stands under; null for those that lead."""


class Example(Offered):
    rules: Tables


class Setup(TypedDict):
    version: str
    default: str
    presets: list[Preset]
    levels: list[str]
    limits: dict[Literal["name", "chat"], int]
    """In characters."""
    lobby: bool


class Examples(TypedDict):
    examples: list[Example]


class Opened(TypedDict):
    rules: Tables


class OpenedFile(Opened):
    cautions: NotRequired[list[Problem]]


class Explained(Opened):
    guide: Guide


class Guided(Explained):
    head_starts: list[Words]
    """What each step would give; empty if the rules are uneven already."""


class Spoken(TypedDict):
    code: str
    name: str
    """In that language."""


class Languages(TypedDict):
    languages: list[Spoken]


class Notice(TypedDict):
    language: str
    title: Words
    text: Words


class Catalogue(TypedDict):
    """The page's messages in one language."""

    code: str
    translations: dict[str, list[str]]
    plurals: list[int]
    """The form for each count under 200. A larger one goes by 100 and its last two digits."""
    alphabet: str
    """The letters that the grid may have in place of A to Z."""


class QrCode(TypedDict):
    rows: list[str]


TunnelState: TypeAlias = Literal["closed", "opening", "open", "lost", "failed"]


class Hosting(TypedDict):
    can_close: bool
    """Whether the home network was opened by the button."""
    lapsed: Words | None
    """Why that did not outlast a restart."""
    notice: Words | None
    """To be agreed to before a tunnel is opened."""
    tunnel: TunnelState
    problem: Words | None
    install: str | None
    """A command, if the tunnel's program is missing."""


class Reach(TypedDict):
    base: str | None
    """The address for links, if the page's own will not do."""
    local_only: bool
    can_open: bool
    addresses: list[str]
    tunnelled: NotRequired[Literal[True]]
    """For one who came through the tunnel."""
    hosting: NotRequired[Hosting]
    """For a browser that may open and close the server."""


class WayBack(TypedDict):
    stranded: bool | None
    """Whether the other seat's tunnel address has closed; null if it never used one."""
    proof: str | None
    """For the link that brings it back, once there is a new address."""


class LastAddress(TypedDict):
    address: str | None
    """Null if the seat has come to this one already."""


class Listed(TypedDict):
    listed: bool | None
    """Null where there is no lobby."""


class OpenGame(TypedDict):
    id: str
    host: str
    rules: Words
    clock: int | None
    since: int


class OpenGames(TypedDict):
    games: list[OpenGame]


class Invitation(TypedDict):
    invite: str | None


class Links(Invitation, Listed):
    watch: str


class Joined(TypedDict):
    token: str


class Made(Joined, Invitation):
    id: str
    second_token: NotRequired[str]


class Preview(Explained):
    side: SideName | None
    host: str
    clock: int | None
    used: bool
    advice: Words | None
    """What to do instead, if joining would not work."""


class Gone(TypedDict):
    id: str
    gone: Literal[True]


class Summaries(TypedDict):
    games: list[Summary | Gone]


class Restored(TypedDict):
    key: str | None


class Synced(TypedDict):
    key: str
    """The one to use from now on, which differs after a merge."""
    belongings: list[str]


class PlayerRecord(TypedDict):
    results: list[Result]
    """Oldest first, without the daily challenges."""
    next: dict[str, NextLevel]
    """By the name of the rules."""


class Remembered(TypedDict):
    games: int
    levels: list[str]
    """Those that play by it, weakest first."""


class Accuracy(TypedDict):
    accuracy: float | None


class Challenge(TypedDict):
    guide: Guide
    game: str | None
    """The player's, once begun."""
    result: Result | None
    streak: int


class DailyScore(TypedDict):
    par: int
    verdict: Words | None
    share: list[Words]
    """Empty until the player has finished."""


class Draft(TypedDict):
    fleet: str | None
    layout: NotRequired[Layout | None]
    """If asked for with `?layout`. It is null for what cannot be read."""


class Fitted(TypedDict):
    layouts: list[Layout | None]


class Recorded(TypedDict):
    record: str


class Rematched(TypedDict):
    game: str | None


class Questions(TypedDict):
    starters: list[Offer]
    picker: Picker


class Suggestion(TypedDict):
    action: str
    label: Words
    squares: list[str]
    reason: Words


class Hint(Suggestion, Outline):
    pass


class Advice(TypedDict):
    heat: dict[str, float]
    hint: Hint
    hints: list[Hint]


class Faulty(TypedDict):
    problems: list[Problem]


class Checked(Explained, Faulty):
    """What is said of sound rules, whose `problems` are empty."""

    cautions: list[Problem]
    """What was read otherwise than it was given."""
    sides: list[Tables]
    """Each player's rules in full."""
    sample: Layout
    toml: str
    code: str
    """For a link."""
    stem: str
    """For a file's name."""
    unprintable: str
    """The characters that a paper sheet cannot show."""


class LabNews(TypedDict):
    state: Literal["starting", "running", "done", "cancelled", "failed"]
    done: int
    total: int
    error: Words | None
    html: NotRequired[str]
    page: NotRequired[str]


Grade: TypeAlias = Literal["best", "good", "inaccurate", "mistake", "blunder"]


class Rating(TypedDict):
    score: float
    grade: Grade
    loss: float
    """Roughly the turns given up against the best action."""
    reason: Words
    best: Suggestion


class Step(TypedDict):
    number: int
    player: int
    action: str
    rating: Rating | None
    luck: float | None
    """The turns gained or lost by how it came out."""
    progress: list[float]


class Form(TypedDict):
    accuracy: float | None
    loss: float
    luck: float
    grades: dict[Grade, int]


class Moment(TypedDict):
    number: int
    """Of the action, counting from 1."""
    player: int
    kind: Literal["luck", "skill"]
    swing: float
    text: Words


class Ratings(TypedDict):
    steps: list[Step]
    players: list[Form]
    moments: list[Moment]
