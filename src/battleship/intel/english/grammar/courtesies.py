"""Phrases that open or close a question and add nothing to it."""

from battleship.intel.english.grammar.base import means

_PEOPLE = "[my] friend | dude | bro | man | mate | sir | captain | dad | mum/mom"
_OPENERS = (
    _PEOPLE,
    "okay | so | well | hey | hi | hello | yo | oh | ah | alright | all right | and | but | then",
    "wait | whether | computer | intel | next | cool | yay | ha | yes | yeah | like | btw | ?",
    "sorry [for my [bad] english] | excuse me | thank you | be honest | out of curiosity",
    "go on | guess what | which reminds me | i spy | [it is] my turn",
    "(is it | could/can it be) [so | possible] that",
    "[[i] only | i] feel like | only checking/asking/curious/wondering",
    "lets try/check/see | let me see/think/guess",
    "[a | my | one] [quick | next | last | new | first | more] question/q [is] [for you]",
    "(quick | next | easy) one | (last | one more | next) try/guess",
    "true or false | yes or no | yes no | how/what about",
    "[can/could/would/will you] (tell [me | to me] | say [[to] me]) [if | whether | that]",
    "[can/could/would/will you] (answer [me] | confirm | check) [if | whether | that]",
    "[can/could/would/will you] let me know [if | whether | that] | teach me if/whether",
    "can/could/may i ask/know [you] [if | whether] | do you know if/whether",
    "i (want | would like | need | wanna) [to] know/ask [if | whether]",
    "[i] meant to ask [if | whether]",
    "(on | looking at | from | checking) BOARD",
    "(i [am] [only] | only) (wonder | wondering | curious | asking) [if | whether]",
    "i (bet | think | guess | reckon | assume | suppose | suspect | believe | know) [that]",
    "i [am] guessing/thinking/betting/assuming/hoping [that] | i do not suppose [that]",
    "my guess/hunch/bet is [that] | would you say [that]",
    "(am i | would i be) right/correct [in thinking/supposing/saying/assuming] [that]",
    "(would it be | is it) correct/right/true/safe/fair to say [that]",
)
_CLOSERS = (
    _PEOPLE,
    "thanks | thank you | thx | ty | too | as well | then | though | huh | eh | okay | ya | ?",
    '[or] no | or not | yes [or] [no] | "(" yes or no ")" | true [or false] | correct',
    "is that right/true/correct | am i right | is right | innit",
    "AUX [not] (it | you | there | they | i) [not]",
    "i think/wonder/guess | i am guessing | or what/whatever | by the way | tell me | be honest",
    "itself | again | here | inclusive | like this",
    'either [one] [counts | is okay | will do] | "(" either [one] [counts] ")" | or both',
)

means("opener", dict.fromkeys(_OPENERS, True), cost=1)
means("closer", dict.fromkeys(_CLOSERS, True), cost=3)
means("closer", {"right": True}, cost=6)
means("openers", {"<opener> [<rest:openers>]": True})
means("closers", {"<closer> [<rest:closers>]": True})
