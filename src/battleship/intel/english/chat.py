"""Small talk before or after a question. Each word is known, and none narrows the question."""

from collections.abc import Sequence
from itertools import pairwise

from battleship.intel.english.words import NOTHING, STOP, Word

_CRIES = (
    "aha ahh aight alas amazing anyway anyways argh aw awesome aww aye bet boom brb bro bruh "
    "bravo brilliant bummer cheers cmon cool crap damn dammit dang darn drat duh excellent "
    "fantastic finally fine gg gj gl gosh gotcha great greetings grr ha hah hahaha hehehe hello "
    "hey heya hi hiya hooray howdy huh hurray idk interesting jeez kay lovely matey meh mhm mm "
    "mmm morning neat nice noted oh ohh ok okay okie oof ooh oops ope ouch partner perfect phew "
    "rats roger sheesh sigh sorry spotter sup sweet teammate thanks thankyou thx ty tysm ugh "
    "understood welp whew whoa whoops woah wonderful woo woohoo wow yay yea yeah yep yes yikes "
    "yo yup yess buddy pal mister dear darling sweetheart sweetie honey hun love pet petal "
    "poppet duck son grandson lad boy grandpa grandad grandma granny gran nan nana daddy mummy "
    "mommy babe fam dawg bestie chief goodness heavens pardon pray ta bless ahoy oi bruv "
    "ngl fr tbh lowkey deadass noob ez dearie deary lamb rascal sugar pumpkin kiddo champ owo "
    "uwu smh nvm jw ik hii heyy noo okk yayy chat"
)
_TALK = (
    "about afternoon again ahead allowed almost anyhow apologies ask asking bad before better "
    "broad call chance check checking clarify close confirm confused copy correct curious day "
    "doing done dumb earlier easy english enough enter evening exciting fair feeling figure "
    "finish follow followup forgot fun game glad good guess guessing happy hard help helpful "
    "helps home hope hopefully hunch idea info job keep know learning let lets low luck lucky "
    "meant mind miss missed misses missing mistake moving narrow narrowing never nevermind new "
    "next night patience plan play playing problem progress q question questions quick ready "
    "rephrase report round see sense shame shot shots silly simple slow soon start stretch "
    "stupid sure team thank think thinking thought time tough tricky try trying turn typo "
    "unlucky wait win winning wondering work worked worries wrong captain friend dad mum mom "
    "look looking looks go going sec second delay bother memory minute hang hold great here "
    "advise advice answer asked awfully beg believe cannot confirm difficult enquire inquire "
    "excuse explain explaining forgive grateful kind mark moment nicely obliged old ought "
    "permission possible quite remember repeat safe say such suppose supposing tell telling "
    "trouble truly understand want wanted wants wonder wondered young man woman able appreciate "
    "interested determine verify indicate inform feel swear pretty cap"
)
_GLUE = (
    "a an the i we you your my our me us it this that there here is do have to for of on at so and "
    "but if can will would could should only too very much first one more last no not up down out "
    "then well right 's running few all some what with like be things make makes "
    "may might shall as in how was where both most take"
)
_NEWS = "hit hits sunk found left got ship 1 2 3 another"
CRIES = frozenset(_CRIES.split())
"""Words that are chat even with no comma after them."""
_CHAT = CRIES | frozenset(_TALK.split())
_REMARK = _CHAT | frozenset(_GLUE.split())
_SENTENCE = _REMARK | frozenset(_NEWS.split())
WORDS = _SENTENCE
_SET_PHRASES = frozenset(
    {
        "got it",
        "we got this",
        "one more",
        "one more for you",
        "right",
        "no",
        "over",
        "if i may",
        "if you",
        "roger that",
        "right you are",
        "do you think",
    }
)
_VERBS = ("is", "do", "have", "any")
_ASKING = frozenset(
    "me know ask say tell wonder wondered wondering enquire inquire advise confirm check see to "
    "curious determine verify indicate".split()
)
_DOUBTS = ("not", "wrong", "never", "no")


def without_chat(words: Sequence[Word]) -> list[Word]:
    # A cry between commas may stand anywhere: "your carrier, dear, is it sunk?"
    words = [
        word
        for word, after in pairwise([*words, NOTHING])
        if not (word.text in CRIES and word.paused and after.paused)
    ]
    start, end = 0, len(words)
    while skipped := _leading(words[start:]):
        start += skipped
    while skipped := _trailing(words[start:end]):
        end -= skipped
    return list(words[start:end])


def _leading(words: Sequence[Word]) -> int:
    """How many words the first remark has, if a question comes after it."""
    if len(words) > 1 and words[0].text == STOP:
        return 1
    for end, word in enumerate(words[1:], 1):
        if word.text == STOP or word.paused or (word.text == "but" and end > 2):
            stopped = word.text == STOP
            if end + stopped < len(words) and _is_remark(
                words[:end], _SENTENCE if stopped else _REMARK
            ):
                return end
            break
    # "Would you be so kind as to tell me whether …"
    for end, word in reversed(list(enumerate(words[:-2]))):
        asks = word.among(("if", "whether")) and end > 1 and words[end - 1].among(_ASKING)
        if asks and all(w.among(_REMARK) and not w.among(_DOUBTS) for w in words[:end]):
            return end + 1
    cry = 2 if words and words[0].text == "my" else 1
    return (
        cry if len(words) > cry and words[cry - 1].text in CRIES and words[cry].text != "or" else 0
    )


def _trailing(words: Sequence[Word]) -> int:
    if len(words) > 1 and (words[-1].text in CRIES - {"yes"} or words[-1].text == STOP):
        return 1 + (words[-2].text == "my")
    for start in range(len(words) - 1, 1, -1):
        if words[start - 1].text == STOP or (
            words[start].paused and words[-1].among(("think", "much"))
        ):
            return len(words) - start if _is_remark(words[start:], _REMARK) else 0
    return 0


def _is_remark(words: Sequence[Word], allowed: frozenset[str]) -> bool:
    if " ".join(word.text for word in words) in _SET_PHRASES:
        return True
    # A sentence that opens with a verb is a question of its own.
    if (words[0].among(_VERBS) and words[0].text not in ("be", "do")) or not all(
        word.among(allowed) for word in words
    ):
        return False
    return any(word.among(_CHAT) for word in words) or (
        allowed is _SENTENCE and words[0].among(("i", "that", "a")) and len(words) > 1
    )
