"""The grammar that the other modules add rules to, and the sets of phrases that they share."""

from battleship.intel.english.parser.patterns import Grammar

grammar = Grammar(
    classes={
        "THE": "the | your | his | her | their | our | [the | my] opponent ['s]",
        "AUX": "is | do | have | can",
        "NOT": "not | n't | never",
        "THAN": "than | that | as | from",
        "YOU": "you | he | she | they | [the | my] opponent",
        "THAT": "that | which | who | what",
        "BOARD": "[the | your | this | our] [whole [whole]] [game | playing] board",
        "OFBOARD": "of/on/in BOARD",
        "IN": "in | on | at | inside [of] | within | into | in/on to | onto | upon | among",
        "LINE": "[whole] [numbered | number | letter] row/rows/column/columns/line/lines",
        "MORE": "more | greater | higher",
        "LESS": "less | lower",
        "LONG": "long | in/of length | length | sized",
        "EACHOTHER": "each other/others ['s] | one another | one each other | together "
        "| [themselves] one to/with/on (the other | another) "
        "| [with | among] themselves [each other] | between them/themselves",
        "LIE": "lie [out] | placed [out | away] | [to] be found | hide | exist | oriented | stand "
        "| hang/hanging/hangs out | set up | lined up | finds itself | kept | going to is",
        "MOVE": "[keep] go | run | extend | face | span | carry/carries on | move/moving",
        "HOLD": "have [got] | contain | hide | home to",
        "TOUCH": "touch [to | with | against | on] | touched by | border/borders [on | with] "
        "| [directly | right | immediately] (adjacent [to | with | of] | next to/of/2 "
        "| beside [of | to] | alongside | [butted | pressed | pushed | flush] [up] against) "
        "| [in | make | have] [direct] contact [with] | connected [to | with] "
        "| neighbour [to | with | of] | share [a | any] side/edge/sides with | side by side with "
        "| stuck [right] (to | next to) | butt/butts/butting [up] against | [right] next door to "
        "| bump/bumps/bumping (into | [up] against) | get to touch | meet",
        "IN_ALL": "altogether | [in] total | in all | all together | overall | totally | all told "
        "| in sum",
        "TOGETHER": "[put | taken] together | combined | between them | add [up] [together] "
        "| collectively | when/if you add them [all] up/together | lie/placed end to end",
        "ALTOGETHER": "IN_ALL | TOGETHER",
        "EXCEPT": "other than | apart/aside from | besides | except [for] | excluding "
        "| not/without including | ignoring | leaving out/aside",
        "GLOSS": "ie | i mean | meaning | like | as in | so | that is | aka | in other words",
        "OR_RATHER": "[no | sorry | oops] [wait] i mean/meant | no wait | wait no | actually no "
        "| or rather | , (sorry | oops | wait) | [?] ([no] make | scratch) that",
        "OF": "belong to | on | from",
        "SQUARED": "holer | squared | celled | tiled | spaced | pegger",
        "UNEXPLORED": "remaining/untouched/hidden square/area",
        "COME_TO": "come to | add up to | total",
        "RIM": "the/a/any [outer] edge/ring",
        "TRUE": "true | correct | right | so | possible | the case",
        "LETS": "lets (found | do | try | go for/after | look at/for | focus on)",
        "AS": "as | to | with | than | from | like",
        "VERY": "very | really | pretty | quite",
        "LATEST": "last | latest | previous | most recent",
        "SHOTS": "hit | hits | shot | shots",
        "STEPS": "square | ring | row | rows | step | steps",
        "WATER": "[only | nothing but] [open | empty] water",
        "GRID": "row/rows and/or column/columns",
        "CORNER": "corner | corners | diagonal",
        "AT_A_CORNER": "at/by/on [a | the | their | its] corner/corners",
        "MIDLINE": "(centre | halfway | midline | equator) [line | point | mark]",
        "TOWARD": "on/at/to | closest/nearest to",
        "OUTSIDE": "outside [of] | off [of] | out of | away from",
        "CROSSING": "intersection/crossing of "
        "| area/square/rectangle (bounded/formed/defined/covered/made by | with | of)",
        "GO_ON": "(extend | keep going | carry/carries on) [further] [to the]",
        "ALL_OF_IT": "all of it | the whole thing | all/both [of] [its] square",
        "TRYING": "if i [is to] (shot/shoot/fire/fired [at] | bomb/attack/hit/search/searched "
        "| check/checked | scan/scanned) [all [of] | every square | along]",
        "ALLOWED": "possible | allowed | available",
        "ABOUT": "about | as for | for | what/how about | look at",
    },
    leaves=("digits", "one", "ordinal", "letter", "name"),
)

rule = grammar.rule
means = grammar.means
joins = grammar.joins
