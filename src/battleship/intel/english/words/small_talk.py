"""Small talk before or after a question, which may be passed over since it narrows nothing."""

from collections.abc import Iterator, Sequence

from battleship.intel.english.words.tokens import STOP, Word
from battleship.intel.english.words.vocabulary import FILLER, OTHER_NAMES

_CRIES = (
    "aha ahh aight alas alright amazing anyway anyways argh aw awesome aww aye bet boom brb bro "
    "bruh bravo brilliant bummer cheers cmon cool crap damn dammit dang darn drat duh excellent "
    "fantastic finally fine gg gj gl gosh gotcha great greetings grr ha hah hahaha hehehe hello "
    "hey heya hi hiya hooray howdy huh hurray idk interesting jeez kay lovely matey meh mhm mm "
    "mmm morning neat nice noted oh ohh ok okay okey okie k kk oof ooh oops ope ouch partner "
    "perfect phew rats roger sheesh sigh sorry spotter sup sweet teammate thanks thankyou thx ty "
    "tysm tia ugh understood welp whew whoa whoops woah wonderful woo woohoo wow yay yea yeah yep "
    "yes yikes yo yup yess buddy pal mister dear darling sweetheart sweetie honey hun love pet "
    "petal poppet duck son grandson lad boy grandpa grandad grandma granny gran nan nana daddy "
    "mummy mommy babe fam dawg bestie chief goodness heavens pardon pray ta bless ahoy oi bruv "
    "ngl fr tbh lowkey deadass noob ez dearie deary lamb rascal sugar pumpkin kiddo champ owo "
    "uwu smh nvm jw ik hii heyy noo okk yayy chat dude man mate sir friend captain dad mum mom "
    "sis boss wait well so soo btw nah nope naw eh innit yh hurry yolo shoot sry soz oki alrighty"
)
_TALK = (
    "about afternoon again ahead allowed almost anyhow apologies ask asking bad before better "
    "broad call chance check checking clarify confirm confused copy correct curious day "
    "doing done dumb earlier easy english enough evening exciting fair feeling figure "
    "follow followup forgot fun game glad good guess guessing happy hard help helpful "
    "helps home hope hopefully hoping hunch idea info job know learning let lets luck "
    "lucky meant mind miss missed misses mistake moving narrow narrowing never nevermind "
    "night patience plan play playing problem progress q question questions quick quickly "
    "ready rephrase report round see sense shame silly simple slow soon "
    "stupid sure team thank think thinking thought time tough tricky try trying turn typo "
    "unlucky win winning wondering work worked worries wrong sec "
    "delay bother memory minute hang advise advice answer asked awfully beg "
    "believe difficult enquire inquire excuse explain explaining forgive grateful "
    "moment nicely obliged ought permission possible remember repeat safe say saying "
    "such suppose supposing tell telling trouble truly understand want wanted wants wanna wonder "
    "wondered young woman able appreciate interested determine verify indicate inform feel swear "
    "cap reckon assume assuming suspect betting honest curiosity reminds spy teach intel "
    "computer true mean means thing things strategy switch gears scratch truth lying "
    "cheating why thinks knowing meet running gut says struggling hint clue advance "
    "real serious gonna gotta getting"
)
_GLUE = (
    "a an the i we you your my our me us it this that there here is do have to for of on at so and "
    "but if whether can should only too very much first one more last no not n't up down out then "
    "right 's few all some any what with like be make shall as in how where both most take "
    "which or need get another come else way far go going look looking looks low close new next "
    "second shot shots start stretch different here beginning final hold keep enter missing finish "
    "continue something stuck mark kind quite pretty old"
)
_NEWS = "hit hits sunk found left ship ships 1 2 3"
_GAME = (
    "ship ships fleet square row rows column columns line lines half quadrant edge corner corners "
    "centre top bottom left side horizontal vertical across diagonal bent straight sunk hit afloat "
    "remaining untouched damaged empty long longer shorter longest shortest length big small near "
    "touch adjacent parallel entirely partly ones other except excluding ignoring including "
    "besides "
    "apart aside without unless"
)
_FILLER = frozenset(phrase[0] for phrase in FILLER if len(phrase) == 1)
CRIES = frozenset(_CRIES.split()) | _FILLER - {"anywhere", "somewhere"}
"""Words that are small talk even with no comma after them."""
_CHAT = CRIES | frozenset(_TALK.split())
_REMARK = _CHAT | frozenset(_GLUE.split())
WORDS = _REMARK | frozenset(_NEWS.split())
_ABOUT_THE_GAME = frozenset(_GAME.split()) | OTHER_NAMES
_SET_PHRASES = frozenset(
    "got it|we got this|one more|one more for you|right|no|over|if i may|if you|if you can|and|but|"
    "right you are|do you think|all right|then|like|last one|first one|first|next|next one|go on|"
    "quick one|easy one|here we go|hold on|one second|so close|no way|right then".split("|")
)
_STARTERS = frozenset("is do have can any anything there you your it its the i all whether".split())
_LINKS = frozenset({"if", "whether", "that"})
_DENIALS = frozenset("not n't never no wrong mistake bad silly stupid dumb lying".split())
_QUALIFYING = frozenset("all both only not one up down more most mean meant or and but".split())
_RESTRICTING = frozenset("for of among in on with only not if".split())
_MOST_TALK = 24
"""Words of small talk at either end."""
_BREAKS = (STOP, "(", ")")


def passages(words: Sequence[Word], names: frozenset[str]) -> Iterator[tuple[int, int]]:
    """The start and end of each run of words that is only small talk."""
    starts = {0}
    for start in range(min(len(words), _MOST_TALK)):
        for end in range(start + 1, min(len(words), _MOST_TALK)) if start in starts else ():
            said = words[start:end]
            if _may_lead(said, words[end], names):
                starts.add(end)
                yield start, end
            if said[-1].text == STOP or _is_about_the_game(said[-1], names) > said[-1].among(WORDS):
                break
    ends = {len(words)}
    for start in reversed(range(max(1, len(words) - _MOST_TALK), len(words))):
        for end in sorted(ends):
            if _may_trail(words[start - 1], words[start:end], names):
                ends.add(start)
                yield start, end
    for at, word in enumerate(words[:-1]):
        if word.text in CRIES and word.paused and words[at + 1].paused:
            yield at, at + 1  # "your carrier, dear, is it sunk?"


def _may_lead(said: Sequence[Word], after: Word, names: frozenset[str]) -> bool:
    if len(said) == 1 and (said[0].text in _BREAKS or said[0].among(CRIES)):
        return not after.among(("or",))
    if after.text == STOP:
        return _is_remark(said) or _is_chatter(said, names) or _is_news(said)
    if after.paused or after.text in _BREAKS or (after.text == "but" and len(said) > 2):
        # "For the pirates, is it sunk?" may narrow the question, as a remark never does.
        return _is_remark(said) or (_is_chatter(said, names) and not said[0].among(_RESTRICTING))
    # "I don't think it is sunk" must keep its denial, where "no idea is it sunk" need not.
    if any(word.among(_DENIALS) for word in said) and not after.among(("is", "do")):
        return False
    if said[-1].among(_LINKS) or after.among(("whether",)):
        return all(word.among(_REMARK) for word in said) and _chats(said)
    ends = said[-1].among(_CHAT | {"me"}) or _is_set_phrase(said[-2:])
    return after.among(_STARTERS) and ends and _is_remark(said)


def _may_trail(before: Word, said: Sequence[Word], names: frozenset[str]) -> bool:
    cry = said[-1].among(CRIES | {"x"}) or said[-1].text in _BREAKS
    if cry and [word.text for word in said[:-1]] in ([], ["my"]):
        return True
    if any(word.among(_QUALIFYING) or word.text == STOP for word in said):
        return False
    if before.text == STOP and _is_chatter(said, names) and len(said) > 2:
        return not said[0].among(_RESTRICTING | {"a", "the", "that", "is"})
    return (said[0].paused or before.text in _BREAKS) and _is_remark(said)


def _chats(words: Sequence[Word]) -> bool:
    return any(word.among(_CHAT) for word in words)


def _is_set_phrase(words: Sequence[Word]) -> bool:
    return " ".join(word.text for word in words) in _SET_PHRASES


def _is_remark(words: Sequence[Word]) -> bool:
    """It is made of words that are known to be small talk."""
    # A sentence that opens with "is" is a question of its own.
    asks = words[0].among(("is", "do", "have", "any")) and words[0].text not in ("be", "got", "do")
    known = not asks and all(word.among(_REMARK) for word in words) and _chats(words)
    return known or _is_set_phrase(words)


def _is_chatter(words: Sequence[Word], names: frozenset[str]) -> bool:
    """Set apart by punctuation, it may hold any words that are not about the game."""
    strange = any(not word.forms or word.among(_CHAT) for word in words)
    plain = not any(_is_about_the_game(word, names) or word.text == "only" for word in words)
    return len(words) > 1 and strange and plain


def _is_about_the_game(word: Word, names: frozenset[str]) -> bool:
    label = word.number is not None or (word.column is not None and word.text not in "aiur")
    return label or word.among(_ABOUT_THE_GAME) or word.among(names)


def _is_news(words: Sequence[Word]) -> bool:
    """ "I got a hit", "that sank one"."""
    told = len(words) > 1 and words[0].among(_CHAT | {"i", "that", "a", "another"})
    return told and all(word.among(WORDS) for word in words)
