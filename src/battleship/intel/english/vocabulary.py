"""Single words: which stand for which, and which mean nothing."""


def _standing_for(table: dict[str, str]) -> dict[str, str]:
    return {word: standard for standard, words in table.items() for word in words.split()}


SYNONYMS = _standing_for(
    {
        "ship": "bote boat vessel warship craft gunboat",
        "ships": "targets botes boats vessels warships crafts",
        "fleet": "navy armada flotilla fleets",
        "square": "squares tile tiles block blocks cell cells space spaces spot spots box boxes "
        "piece pieces unit units peg pegs hole holes slot slots segment segments field fields "
        "cases deck decks sq sqs sqr sqrs dot dots positions coordinates locations places points",
        "part": "presence parts portion portions bit bits section sections",
        "column": "col colum collumn clm clmn",
        "columns": "cols colums collumns",
        "board": "grid map gameboard ocean sea battlefield screen",
        "edge": "edges border borders rim perimeter boundary boundaries wall walls periphery "
        "outskirts margin margins boarder boarders",
        "quadrant": "quadrants quarter quarters quad",
        "half": "halves halfs hemisphere",
        "centre": "center middle central mid",
        "area": "region zone sector areas regions",
        "top": "superior upper north northern",
        "bottom": "btm inferior lower south southern",
        "west": "western lefthand",
        "east": "eastern righthand",
        "length": "longitude largeness size lengths sizes lenght lenghts len",
        "direction": "dir directions orientation orientations way ways alignment axis sense",
        "is": "are was were am be been being r ar iz",
        "do": "does did duz dus",
        "have": "hv has had hav haz got gotten",
        "i": "we",
        "my": "our",
        "me": "us",
        "you": "u ya yu yall",
        "one": "wun",
        "your": "yor ur yer yur",
        "the": "da tha teh",
        "there": "their ther",
        "than": "then vs versus",
        "that": "dat",
        "and": "n",
        "numbered": "labeled labelled marked",
        "any": "ne",
        "anything": "summat owt something anythin somethin anyting smth sth anyone someone "
        "anybody somebody stuff",
        "with": "w",
        "to": "through till til until",
        "between": "btw btwn b/w",
        "number": "num amount count quantity numbers",
        "longer": "bigger larger lengthier",
        "shorter": "smaller littler tinier",
        "longest": "biggest largest hugest lengthiest",
        "shortest": "smallest littlest tiniest teeniest",
        "less": "fewer lesser",
        "equal": "equals equally identical matching",
        "different": "differents diff differently distinct unique differing unequal",
        "horizontal": "horizontally horiz horz hor horizontals sideways sideway sidewards "
        "crossways landscape widthways widthwise laterally",
        "vertical": "vertically vert verticals upright portrait",
        "diagonal": "diagonals diagonally diag",
        "touch": "touches touching touchin adjoin adjoins adjoining abut abuts abutting "
        "bordering contacting",
        "neighbour": "neighbours neighbor neighbors neighbouring neighboring",
        "connected": "connect connects connecting joined attached linked",
        "sunk": "sink sinks sank sunken sinked sunked destroy destroys destroyed dead kill "
        "killed eliminate eliminated wrecked drowned died defeated",
        "damaged": "dmg dmged damage wounded injured hurt",
        "hit": "hitted struck",
        "found": "find discover discovered spotted detected uncovered revealed",
        "afloat": "swimming alive floating float floats unsunk unsunken surviving living "
        "undestroyed sailing active",
        "remaining": "remain remains remained leftover",
        "untouched": "undamaged unharmed intact unscathed unhurt unstruck",
        "undiscovered": "unfound unrevealed undetected unseen unknown unexplored unlocated",
        "unhit": "unshot unbombed unguessed",
        "entirely": "completely fully wholly totally strictly exclusively solely",
        "partly": "partially",
        "only": "just",
        "empty": "empties clear vacant unoccupied blank unused free",
        "contain": "contains contained hold holds include includes house houses host hosts",
        "cover": "covers covered occupy occupies fill fills",
        "covering": "occupying filling",
        "take": "takes taking took taken",
        "use": "uses using used",
        "go": "goes going goin went gone",
        "run": "runs running",
        "lie": "chillin chilling lieing live lives lies lying lay lays laying laid layed",
        "sit": "sits sitting rest rests resting reside resides residing stay stays staying",
        "stand": "stands standing",
        "face": "look looks looking faces facing faced point pointing pointed heading headed",
        "oriented": "orientated aligned arranged orient",
        "placed": "stick locate place put positioned position located situated set deployed "
        "stationed parked anchored docked popped tucked stashed putted deploy",
        "hide": "hides hiding hid hidden lurking",
        "exist": "exists existing present appear appears",
        "extend": "extends extending extended stretch stretches stretching continue continues "
        "continuing",
        "reach": "reaches reaching arrive arrives",
        "cross": "crosses crossing intersect intersects intersecting overlap overlaps overlapping",
        "pass": "passes passing",
        "span": "spans spanning",
        "share": "shares sharing shared",
        "measure": "measures measuring",
        "consist": "consists consisting composed comprised comprise comprises",
        "add": "adds added adding sum sums",
        "total": "totals totalling totaling",
        "need": "needs needed needing require requires required",
        "exceed": "exceeds exceeding",
        "outnumber": "outnumbers",
        "hug": "hugs hugging",
        "belong": "belongs belonging",
        "opponent": "opponents enemy enemys enemies computer captain",
        "keep": "keeps keeping kept",
        "about": "bout abt",
        "adjacent": "adj",
        "above": "abv",
        "right": "rt rght",
        "left": "lft",
        "but": "however",
        "regarding": "concerning",
        "row": "rw",
        "parallel": "parallels",
        "taken": "sustained suffered received",
        "minimum": "minimal minimally",
        "maximum": "maximal maximally",
        "below": "blw",
        "corner": "cnr crnr",
        "no": "nah nope naw",
        "so": "soo",
        "okay": "ok k kk okey",
    }
)
"""A word stands for itself, and also for its standard word."""

REWRITES = {
    **{f"{verb}nt": f"{verb} not" for verb in ("is", "are", "was", "were", "do", "does", "did")},
    **{f"{verb}nt": f"{verb} not" for verb in ("has", "have", "had")},
    **{f"{a}{b}": f"{a} {b}" for a in ("top", "bottom") for b in ("left", "right")},
    **{f"{a}{b}": f"{a} {b}" for a in ("north", "south") for b in ("east", "west")},
    **{f"{a}{b}ern": f"{a} {b}" for a in ("north", "south") for b in ("east", "west")},
    **dict.fromkeys(("havnt", "havn", "hvnt"), "have not"),
    **dict.fromkeys(("dosnt", "dosent", "doesent", "dnt"), "does not"),
    "aint": "is not",
    "lemme": "let me",
    "gimme": "give me",
    "nexto": "next to",
    "lastly": "last",
    "thinkin": "thinking",
    "longs": "long ships",
    "thru": "through",
    "bship": "battleship",
    "theres": "there is",
    "thats": "that is",
    "whats": "what is",
    "wheres": "where is",
    "whereabouts": "where",
    "ive": "i have",
    "im": "i am",
    "youve": "you have",
    "youre": "your",
    "theyre": "they are",
    "wbu": "what about",
    "lmk": "let me know",
    "dya": "do you",
    "eachother": "each other",
    "atleast": "at least",
    "atmost": "at most",
    "anymore": "any more",
    "alltogether": "altogether",
    "nonvertical": "non vertical",
    "nonhorizontal": "non horizontal",
    "em": "them",
    "once": "1 times",
    "twice": "2 times",
    "thrice": "3 times",
    "twos": "2 's",
    "threes": "3 's",
    "fours": "4 's",
    "fives": "5 's",
    "sixes": "6 's",
    "sevens": "7 's",
    "eights": "8 's",
    "nines": "9 's",
    "tens": "10 's",
    "fiver": "5 long",
    "tenner": "10 long",
}
"""Words that are several words run together."""

SYMBOLS = {
    ">=": "at least",
    "=>": "at least",
    "≥": "at least",
    "<=": "at most",
    "=<": "at most",
    "≤": "at most",
    ">": "more than",
    "<": "less than",
    "==": "equal to",
    "=": "equal to",
    "&": "and",
    "/": "or",
    "+": "plus",
    "#": "number",
    "@": "at",
    "×": "x",
    "*": "x",
    **dict.fromkeys("🚢⛵🚤🛳⛴🛥🛶", "ship"),
}

_CARDINALS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)
_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
CARDINALS = {word: number for number, word in enumerate(_CARDINALS.split())} | {
    "thirty": 30,
    "forty": 40,
    "fifty": 50,
    "sixty": 60,
}
ORDINALS = {word: number for number, word in enumerate(_ORDINALS.split(), 1)}

_FILLER = (
    "please pls plz plss pleez um umm uh uhh er erm hm hmm lol lmao haha hehe omg ah lah "
    "actually really currently presently already yet now ever perhaps maybe possibly honestly "
    "anywhere somewhere rn atm kindly also successfully physically literally tho whatsoever "
    "alrdy moreover smack considered seriously freaking frigging fricking fucking ducking effing "
    "bloody goddamn damned darned blasted pesky"
)
FILLER = frozenset(_FILLER.split())
"""Words that change no meaning wherever they stand."""

FILLER_PHRASES = (
    "at all",
    "so far",
    "thus far",
    "by now",
    "as of now",
    "until now",
    "up to now",
    "at the moment",
    "at this point",
    "at this time",
    "at present",
    "by any chance",
    "by chance",
    "in fact",
    "in any way",
    "any where",
    "some where",
    "happen to",
    "managed to",
    "manage to",
    "decide to",
    "choose to",
    "in this game",
    "this game",
    "pretty please",
    "in this moment",
    "at this moment",
    "at any point",
    "from what you can see",
    "as far as you can see",
    "this time",
    "this round",
    "to be clear",
    "for sure",
    "of yours",
    "of any kind",
    "of any sort",
    "of any size",
    "of any length",
    "or not",
)

VAGUE = {
    **dict.fromkeys(("near", "nearby", "close", "closer", "around"), "touching"),
    **dict.fromkeys(("clustered", "bunched", "grouped", "clumped"), "touching"),
    **dict.fromkeys(("far", "spread", "scattered"), "not touching"),
    **dict.fromkeys(("big", "large", "huge", "long", "giant"), "at least 4 long"),
    **dict.fromkeys(("small", "little", "tiny", "short"), "at most 2 long"),
    **dict.fromkeys(("many", "lots", "several"), "at least 3"),
    "few": "at most 3",
    "toward": "in",
    "towards": "in",
}
"""Words with no exact meaning, and an exact one to offer in place of each."""

MISTAKEN = _standing_for(
    {
        "does": "dose",
        "right": "rite write wright",
        "through": "threw",
        "fourth": "forth",
        "two": "too to",
        "four": "for",
        "eight": "ate",
        "one": "won",
        "whole": "hole",
        "board": "bored",
        "would": "wood",
        "which": "witch",
        "half": "have",
        "carrier": "career",
        "piece": "peace",
        "there": "three",
    }
)
"""Real words often typed for another. They are never corrected, but the other is offered."""

OPPOSITES = (
    ("horizontal", "vertical"),
    ("across", "down"),
    ("up", "down"),
    ("left", "right"),
    ("top", "bottom"),
    ("above", "below"),
    ("odd", "even"),
    ("more", "less"),
    ("longer", "shorter"),
    ("long", "short"),
    ("big", "small"),
    ("same", "different"),
    ("edge", "centre"),
    ("row", "column"),
    ("spread", "together"),
    ("apart", "together"),
    ("sunk", "afloat"),
)
"""With "or" between them they offer a choice, which has no yes or no."""

SHIP_LENGTHS = {
    "rowboat": 1,
    "row boat": 1,
    "rowing boat": 1,
    "patrol boat": 2,
    "patrol": 2,
    "patrolboat": 2,
    "submarine": 3,
    "sub": 3,
    "cruiser": 3,
    "carrier": 5,
    "aircraft carrier": 5,
}
"""What a name means where ships have none."""

SHORT_NAMES = {
    "submarine": ("sub",),
    "patrol boat": ("patrol", "patrolboat", "pt boat"),
    "aircraft carrier": ("aircraft", "air carrier", "air craft carrier"),
    "carrier": ("aircraft carrier",),
    "battleship": ("battle ship",),
}

OTHER_NAMES = frozenset(
    "destroyer destroyers battleship battleships admiral admirals frigate corvette galleon "
    "dinghy minesweeper tanker".split()
)
"""Words that some rules use, and whose misspellings are worth knowing."""
