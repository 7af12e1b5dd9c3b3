"""Phrases that open or close a question and add nothing to it."""

from battleship.intel.english.grammar.base import means

means(
    "opener",
    {
        "okay | so | well | hey | hi | hello | yo | oh | ah | alright | all right | and | but "
        "| then | wait | sorry [for my [bad] english] | [my] friend | whether "
        "| (is it | could/can it be) [so | possible] that | excuse me | dude | bro | man | mate "
        "| sir | captain | computer | dad | mum/mom | intel | next | cool | yay | ha | yes "
        "| yeah | like | btw | go on | [it is] my turn | pretty | i know [that] "
        "| i do not suppose [that] | [i] meant to ask [if | whether] | teach me if/whether "
        "| i [am] guessing/thinking/betting/assuming/hoping [that] | (i [only] | only) feel like "
        "| feel like | ? | only checking/asking/curious/wondering | lets try/check | lets see "
        "| let me see/think/guess | be honest | seriously | out of curiosity "
        "| [a | my | one] [quick | next | last | new | first | more] question/q [is] [for you] "
        "| (quick | next | easy) one | (last | one more | next) try/guess "
        "| is it safe/fair to say [that] | true or false | yes or no | yes no | how/what about "
        "| [(can | could | would | will) you] "
        "(tell [me | to me] | say [[to] me] | answer [me] | confirm | check | let me know) "
        "[if | whether | that] | (can | could | may) i (ask | know) [you] [if | whether] "
        "| do you know if/whether | i (want | would like | need | wanna) [to] (know | ask) "
        "[if | whether] | (on | looking at | from | checking) BOARD "
        "| my guess/hunch/bet is [that] | thank you "
        "| (i [am] [only] | only) (wonder | wondering | curious | asking) [if | whether] "
        "| i (bet | think | guess | reckon | assume | suppose | suspect | believe) [that] "
        "| (am i | would i be) right/correct [in thinking/supposing/saying/assuming] [that] "
        "| (would it be | is it) correct/right/true to say [that] | would you say [that]": True
    },
    cost=1,
)
means(
    "closer",
    {
        "thanks | thank you | thx | ty | too | as well | then | though | huh | eh | dude | bro "
        "| [my] friend | man | mate | sir | captain | dad | mum/mom | okay | ? | [or] no "
        '| or not | yes [or] [no] | "(" yes or no ")" | true [or false] | correct '
        "| is that right/true/correct | am i right "
        "| AUX [not] (it | you | there | they | i) [not] | innit | i think/wonder/guess "
        "| or what/whatever | itself | by the way | tell me | be honest | again "
        "| either [one] [counts | is okay | will do] | or both | inclusive "
        "| i am guessing | here": True
    },
    cost=3,
)
means("closer", {"right": True}, cost=6)
means("openers", {"<opener> [<rest:openers>]": True})
means("closers", {"<closer> [<rest:closers>]": True})
