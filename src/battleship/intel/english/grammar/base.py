"""The grammar object that the other modules add rules to, and the phrases that they share."""

from battleship.intel.english.patterns import Grammar

grammar = Grammar(
    classes={
        "THE": "the | your | his | her | their | [the | my] opponent ['s]",
        "AUX": "is | do | have | can | could | would | might | may | will",
        "THAN": "than | that | as | from",
        "YOU": "you | he | she | they | [the | my] opponent",
        "THAT": "that | which | who | what",
        "BOARD": "[the | your | this] [whole] [entire | game | playing] board/field/table/page",
        "OFBOARD": "of/on/in BOARD",
        "FLEET": "[whole | entire | complete] fleet",
        "IN": "in | on | at | inside [of] | within | into | in/on to | onto | upon | among",
        "ROW": "row | line | rank",
        "ROWS": "rows | lines | ranks",
        "LINE": "row | column | line | rows | columns | lines",
        "MORE": "more | greater | higher",
        "LESS": "less | lower",
        "LONG": "long | in length | of length | length | big | sized | large",
        "EACHOTHER": "each other ['s] | each others | one another | one each other "
        "| [themselves] one to/with/on (the other | another) | together "
        "| [with | among] themselves [each other] | between them/themselves",
        "LIE": "lie [out] | sit | placed [out | away] | [to] be found | hide | exist | oriented "
        "| fall/falls | set up | lined up | finds itself | turned | kept | going to be",
        "MOVE": "[keep] go | run | extend | face | pass | stand | span | travel "
        "| carry/carries on | move/moving",
        "TOUCH": "[lie] up against | touch [to | with | against | on] | touched by "
        "| border/borders [on | with] "
        "| [directly | right | immediately] "
        "(adjacent [to | with] | next to/of/2 | beside [of | to] | alongside "
        "| [butted | pressed | pushed] [up] against) "
        "| [in | make/makes/making | have] contact [with] | connected [to | with] "
        "| neighbour [to | with | of] | share [a/an/any] side/edge/sides with "
        "| side by side with | stuck (to | next to) | hug "
        "| butt/butts/butting [up] against | next door to "
        "| bump/bumps/bumping (into | [up] against) | get/gets to touch | meet/meets",
        "ALTOGETHER": "altogether | [in] total | in all | all together | together | combined "
        "| overall | between them | added [up] [together] | put together | in sum "
        "| totally | collectively | all told "
        "| when/if you add them [all] up/together",
        "OWNED": "[THAT] ((contain | holding | containing | have) [[a | any] part of] "
        "| belong to | make/makes/making up | [is] occupied/covered/used/filled by "
        "| [is] taken [up] by)",
        "EXCEPT": "other than | apart from | aside from | besides | except [for] | excluding "
        "| not counting/including | ignoring | leaving out/aside | without counting",
    },
    leaves=("digits", "ordinal", "letter", "name"),
)
rule = grammar.rule
means = grammar.means
passes = grammar.passes
