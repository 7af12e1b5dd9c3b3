"""Single words: which stand for which, and which mean nothing."""

from collections import defaultdict


def _standing_for(table: dict[str, str]) -> dict[str, tuple[str, ...]]:
    found: defaultdict[str, tuple[str, ...]] = defaultdict(tuple)
    for standard, words in table.items():
        for word in words.split():
            found[word] += (standard,)
    return dict(found)


_THINGS = {
    "ship": "bote boat vessel warship craft gunboat color colour",
    "ships": "targets botes boats vessels warships crafts colors colours",
    "fleet": "navy armada flotilla fleets",
    "square": "squares tile tiles block blocks cell cells space spaces spot spots box boxes piece "
    "pieces unit units peg pegs hole holes slot slots segment segments field fields cases deck "
    "decks sq sqs sqr sqrs dot dots positions coordinates coordinate locations places points",
    "part": "presence parts portion portions bit bits section sections trace sign signs chunk",
    "row": "rw rank lane level",
    "rows": "rws ranks lanes levels",
    "column": "colonne col colum collumn clm clmn file",
    "columns": "cols colums collumns files",
    "line": "strip band stripe",
    "lines": "strips bands",
    "board": "grid map gameboard ocean sea battlefield screen field table page",
    "edge": "edges border borders rim perimeter boundary boundaries wall walls periphery "
    "outskirts margin margins boarder boarders frame",
    "ring": "rings layer layers loop circle",
    "quadrant": "quadrants quarter quarters quad quads",
    "half": "halves halfs hemisphere",
    "centre": "center middle central mid centremost centermost middlemost",
    "area": "region zone sector areas regions zones section sections portion part territory",
    "top": "superior upper north northern",
    "bottom": "btm bot inferior lower south southern",
    "west": "western lefthand",
    "east": "eastern righthand",
    "length": "longitude largeness size lengths sizes lenght lenghts len",
    "lengths": "lenghts sizes",
    "direction": "dir directions orientation orientations way ways alignment axis sense",
    "number": "num amount count quantity numbers",
    "corner": "cnr crnr",
    "neighbour": "neighbours neighbor neighbors neighbouring neighboring",
    "opponent": "opponents enemy enemys enemies computer captain",
    "winning": "victory",
    "attempt": "shot bomb move attack turn go guess strike",
    "times": "time",
}
_SMALL_WORDS = {
    "is": "are was were am be been being r ar iz",
    "do": "does did duz dus",
    "have": "hv has had hav haz got gotten having",
    "can": "could would might may will",
    "i": "we",
    "my": "our",
    "me": "us",
    "you": "u ya yu yall",
    "one": "wun",
    "your": "yor ur yer yur youre",
    "the": "da tha teh",
    "there": "their ther thre",
    "than": "then vs versus",
    "that": "dat",
    "and": "n nd",
    "a": "an",
    "any": "ne eny",
    "anything": "summat owt something anythin somethin anyting smth sth anyone someone anybody "
    "somebody stuff",
    "anywhere": "somewhere anyplace someplace",
    "nothing": "nothin nowt nada nobody",
    "with": "w",
    "to": "through thru till til until",
    "through": "thru",
    "between": "btw btwn inbetween",
    "about": "bout abt regarding concerning",
    "but": "however",
    "no": "nah nope naw",
    "only": "just merely",
    "entirely": "completely fully wholly totally strictly exclusively solely",
    "partly": "partially",
    "exactly": "exact precisely",
    "minimum": "min minimal minimally",
    "maximum": "max maximal maximally",
    "above": "abv",
    "below": "blw beneath underneath",
    "right": "rt rght",
    "left": "lft",
    "up": "upward upwards",
    "down": "downward downwards",
    "further": "farther",
    "furthest": "farthest",
    "outer": "outside outermost outmost exterior external",
    "inner": "inside innermost interior",
    "whole": "entire complete full",
    "including": "incl counting allowing include",
}
_QUALITIES = {
    "numbered": "labeled labelled marked lettered named called",
    "longer": "bigger larger lengthier",
    "shorter": "smaller littler tinier",
    "longest": "biggest largest hugest lengthiest",
    "shortest": "smallest littlest tiniest teeniest",
    "big": "large huge giant massive",
    "small": "little tiny wee mini short",
    "near": "nearby close closer toward towards",
    "less": "fewer lesser",
    "equal": "equals equally identical matching match matches",
    "different": "differents diff differently distinct unique differing unequal differ",
    "horizontal": "horizontally horiz horz hor hori horizontals sideways sideway sidewards "
    "crossways landscape widthways widthwise laterally",
    "vertical": "vertically vert verticals upright portrait",
    "diagonal": "diagonals diagonally diag",
    "bent": "crooked bend bends kinked angled",
    "adjacent": "adj",
    "parallel": "parallels",
    "repeated": "repeat duplicate duplicates duplicated",
    "afloat": "swimming alive floating float floats unsunk unsunken surviving living undestroyed "
    "sailing active unfinished",
    "remaining": "remain remains remained leftover",
    "untouched": "undamaged unharmed intact unscathed unhurt unstruck undiscovered unfound "
    "unrevealed undetected unseen unknown unexplored unlocated unhit unshot unbombed unguessed",
    "empty": "empties clear vacant unoccupied blank unused free",
    "occupied": "filled covered used taken populated colored coloured",
}
_VERBS = {
    "touch": "touches touching touchin adjoin adjoins adjoining abut abuts abutting bordering "
    "contacting hug hugs hugging",
    "connected": "connect connects connecting joined attached linked",
    "sunk": "sink sinks sank sunken sinked sunked sinking destroy destroys destroyed dead kill "
    "killed eliminate eliminated wrecked drowned died die dies defeated",
    "damaged": "dmg dmged damage wounded injured hurt",
    "hit": "hitted struck bombed attacked",
    "found": "find finding discover discovered spotted detected uncover uncovered reveal revealed",
    "finish": "finished finishes",
    "contain": "contains contained containing hold holds holding include includes house houses "
    "host hosts feature features harbor harbour",
    "cover": "covers covered covering occupy occupies occupying fill fills filling",
    "take": "takes taking took taken",
    "use": "uses using used",
    "go": "goes going goin went gone",
    "going": "goin",
    "run": "sail sails runs running ran travel travels pass passes passing",
    "lie": "chillin chilling lieing live lives lies lying lay lays laying laid layed sit sits "
    "sitting rest rests resting reside resides residing stay stays staying fall falls falling",
    "stay": "stays staying",
    "stand": "stands standing",
    "look": "looks looking",
    "face": "look looks looking faces facing faced point points pointing pointed heading headed",
    "oriented": "orientated aligned arranged orient turned",
    "placed": "stick locate place put positioned position located situated set deployed "
    "stationed parked anchored docked popped tucked stashed putted deploy",
    "hide": "hides hiding hid hidden lurking",
    "exist": "exists existing present appear appears",
    "extend": "extends extending extended stretch stretches stretching continue continues "
    "continuing",
    "reach": "reaches reaching arrive arrives",
    "cross": "crosses crossing crossed intersect intersects intersecting overlap overlaps "
    "overlapping straddle straddles straddling bridge bridges",
    "enter": "enters entering",
    "poke": "pokes poking sticks sticking stick spill spills dip dips",
    "span": "spans spanning",
    "start": "starts starting begin begins beginning",
    "end": "ends ending stop stops finishes finish",
    "share": "shares sharing shared",
    "measure": "measures measuring",
    "consist": "consists consisting composed comprised comprise comprises",
    "make": "makes making made",
    "add": "adds added adding sum sums",
    "total": "totals totalling totaling",
    "need": "needs needed needing require requires required",
    "exceed": "exceeds exceeding",
    "outnumber": "outnumbers",
    "belong": "belongs belonging",
    "keep": "keeps keeping kept",
    "avoid": "avoids avoided avoiding",
    "meet": "meets meeting",
    "get": "gets got gotten land landed score scored",
    "come": "comes",
    "see": "seeing spot",
    "choose": "chose chosen pick picked build built own possess",
    "suffered": "sustained received taken took",
}
SYNONYMS = _standing_for(_THINGS | _SMALL_WORDS | _QUALITIES | _VERBS)
"""A word stands for itself, and also for its standard words."""

_NUMBERS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)
_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
CARDINALS = {word: number for number, word in enumerate(_NUMBERS.split())}
CARDINALS |= {"thirty": 30, "forty": 40, "fifty": 50, "sixty": 60}
ORDINALS = {word: number for number, word in enumerate(_ORDINALS.split(), 1)}

REWRITES = {
    **{f"{verb}nt": f"{verb} n't" for verb in "is are was were do does did has have had".split()},
    **{f"{a}{b}": f"{a} {b}" for a in ("top", "bottom") for b in ("left", "right")},
    **{f"{a}{b}": f"{a} {b}" for a in ("north", "south") for b in ("east", "west")},
    **{f"{a}{b}ern": f"{a} {b}" for a in ("north", "south") for b in ("east", "west")},
    **{f"{word}s": f"{CARDINALS[word]} 's" for word in _NUMBERS.split()[2:11]},
    **dict.fromkeys(("havnt", "havn", "hvnt"), "have n't"),
    **dict.fromkeys(("dosnt", "dosent", "doesent", "dnt"), "does n't"),
    **{f"{word}s": f"{word} is" for word in ("there", "that", "what", "where", "here")},
    "aint": "is n't",
    "wouldnt": "would n't",
    "lemme": "let me",
    "gimme": "give me",
    "gotta": "have to",
    "nexto": "next to",
    "lastly": "last",
    "longs": "square ships",
    "bship": "battleship",
    "whereabouts": "where",
    "ive": "i have",
    "im": "i am",
    "youve": "you have",
    "weve": "we have",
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
    "sixes": "6 's",
    "fiver": "5 square long",
    "tenner": "10 square long",
}
"""Words that are several words run together."""

_FILLER = (
    "please pls plz plss pleez um umm uh uhh er erm hm hmm lol lmao haha hehe omg ah lah actually "
    "really currently presently already yet now ever perhaps maybe possibly honestly anywhere "
    "somewhere anyplace someplace rn atm kindly also successfully physically literally tho "
    "whatsoever alrdy moreover smack considered seriously freaking frigging fricking fucking "
    "ducking effing bloody goddamn damned darned blasted pesky definitely specifically basically "
    "simultaneously, at all, so far, thus far, by now, as of now, until now, up to now, right now, "
    "at the moment, at this point, at this time, at present, by any chance, by chance, in fact, "
    "in any way, any where, some where, happen to, happens to, managed to, manage to, decide to, "
    "choose to, in this game, this game, pretty please, in this moment, at this moment, "
    "at any point, from what you can see, as far as you can see, that you can see, this time, "
    "this round, to be clear, for sure, of yours, of any kind, of any sort, of any size, "
    "of any length, of any color, of any colour, at the same time, in the same time, at same time, "
    "in any direction"
)
_WORDS, *_PHRASES = _FILLER.split(", ")
FILLER = [tuple(each.split()) for each in (*_WORDS.split(), *_PHRASES)]
"""What changes no meaning wherever it stands."""

SLIPS = _standing_for(
    {
        "does": "dose",
        "right": "rite write wright",
        "through": "threw",
        "fourth": "forth",
        "whole": "hole",
        "board": "bored",
        "would": "wood",
        "which": "witch",
        "carrier": "career",
        "piece": "peace",
        "whether": "weather",
        "patrol": "petrol",
        "four": "fore",
        "is": "s",
        "ship": "sheep",
        "corners": "coroners",
    }
)
"""Real words that can only be slips for another, wherever the other fits."""

DOUBTFUL_SLIPS = _standing_for(
    {"two": "to too", "four": "for", "eight": "ate", "one": "won", "there": "three"}
)
"""Real words often typed for another, which would change the answer. The other is only offered."""

PLAIN_WORDS = frozenset(
    "ship ships boat boats row rows column columns there any anything the have does your board "
    "half edge tile tiles part side corner quadrant left right top bottom longer horizontal "
    "vertical touch touching sunk hit than from of in is it are".split()
)
"""The only words that another real word, such as "shop" or "tow", is taken to be a typo of."""

SHIP_LENGTHS = {
    **dict.fromkeys(("rowboat", "row boat", "rowing boat"), 1),
    **dict.fromkeys(("patrol boat", "patrol", "patrolboat"), 2),
    **dict.fromkeys(("submarine", "sub", "cruiser"), 3),
    **dict.fromkeys(("carrier", "aircraft carrier"), 5),
}
"""What a name means where ships have none."""

SHORT_NAMES = {
    "submarine": ("sub", "sub marine"),
    "patrol boat": ("patrol", "patrolboat", "pt boat", "pb"),
    "aircraft carrier": ("aircraft", "air carrier", "air craft carrier"),
    "carrier": ("aircraft carrier",),
    "battleship": ("battle ship",),
}

OTHER_NAMES = frozenset(
    "destroyer destroyers battleship battleships admiral admirals frigate corvette galleon dinghy "
    "minesweeper tanker flagship mine mines decoy decoys island islands "
    "red blue green yellow orange purple pink black white grey gray brown".split()
)
"""What some rules call their pieces. These are never small talk, nor typos of anything else."""

GLUE = frozenset(
    "a the is do have can you your i my it there that this these those of to in on at for with by "
    "and or but so if any ship ships board one then as from lie placed go ? ( ) 's which".split()
)
"""Words that an offer loses little by leaving out."""
