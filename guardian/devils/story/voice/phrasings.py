"""Everything that the story's voice can say. A phrasing is brief, and claims no more than its entry records.

`{who}` is the subject and `{whom}` the same person as an object. Either may become a pronoun, so verbs must agree.
"""


def _any(text: str) -> tuple[str, ...]:
    return tuple(" ".join(each.split()) for each in text.split("|"))


# Someone's own words follow these and tell how it came out, so none of them may.
_BEFORE_WORDS = {
    "tries": "{who} tr[ies/y] to {words} | {who} set[s] out to {words} | {who} attempt[s] to {words}",
    "tries against": "{who} face[s] {foe} and tr[ies/y] to {words} | {who} take[s] on {foe}, meaning to {words}",
    "faces": "{who} face[s] {foe} | {who} take[s] on {foe}",
    "turns on": "{who} turn[s] on {foe} | {who} round[s] on {foe}",
    "turns to": "{who} turn[s] on {foe}, meaning to {words} | {who} round[s] on {foe} and tr[ies/y] to {words}",
    "acts": "{who} step[s] forward | {who} make[s] a move",
    "takes form": "{who} take[s] the shape of {form}",
    "draws Fury": "{who} draw[s] on {principal}'s Fury",
    "present": "{who} [is/are] there",
    "aim": "{who} [has/have] one aim: {words} | For {whom}, one task: {words}",
    "doubt": "The question is {words}",
    "stakes": "At stake: {words}",
    "goal deed": "{who} resolve[s] to {words} | {who} now want[s] to {words}",
    "goal": """{who} want[s] one thing: {words} | {who} [has/have] a purpose: {words}
        | One thought drives {whom}: {words}""",
}
_CONFLICTS = {
    # How a sentence can open.
    "in form": "In the shape of {form}",
    "with Fury": "Drawing on {principal}'s Fury | With {principal}'s Fury",
    "at last": "At last | In the end",
    "once more": "Once more | Again",
    "deed won": "{how}{who} manage[s] to {words} | {how}{who} find[s] a way to {words}",
    "deed lost": "{how}{who} tr[ies/y] in vain to {words} | {how}{who} fail[s] to {words}",
    "deed won against": "{how}{who} overcome[s] {foe} and manage[s] to {words}",
    "deed lost against": "{how}{who} tr[ies/y] to {words}, but {foe} is too strong",
    "won": "{how}{who} succeed[s] | {how}{who} win[s] through",
    "lost": "{how}{who} fail[s] | {how}{who} fall[s] short",
    "won against": "{how}{who} overcome[s] {foe} | {how}{who} get[s] the better of {foe}",
    "lost against": "{how}{who} [is/are] no match for {foe} | {how}{who} fail[s] against {foe}",
    "wounds": "{how}{who} wound[s] {foe} | {how}{who} land[s] a blow on {foe}",
    "wounds again": "{how}{who} land[s] a blow | {how}{who} strike[s] home | {how}{who} deal[s] a wound",
    "deed wounds": "{how}{who} tr[ies/y] to {words}, and wound[s] {foe}",
    "misses": "{how}{who} fail[s] to hurt {foe} | {how}{who} strike[s] in vain",
    "gives up": "{who} give[s] up",
    "rescued": "{principal} comes to the rescue | {principal} has to step in",
    "in the fog": "{who} [is/are] lost in the fog | The fog takes {whom} back to the sanctuary",
    "in the fog, winning": "But {who} [is/are] lost in the fog | But the fog takes {whom} back to the sanctuary",
    "fog and form": "{who} [is/are] lost in the fog, and wake[s] in the sanctuary as a demon, {form}",
    "and in the fog": "and [is/are] lost in the fog",
    "and in the fog, winning": "but [is/are] lost in the fog",
    "and fog and form": "[is/are] lost in the fog, and wake[s] in the sanctuary as a demon, {form}",
    "demon": "{who} become[s] a demon, {form}",
    "restored": "{who} [is/are] a demon no longer",
}
_FIGHTS = {
    "beats": "{who} beat[s] {foe} | {who} get[s] the better of {foe} | {who} overcome[s] {foe}",
    "ties": "{who} and {foe} fight to a standstill",
    "and wins": "{begun}, and wins | {begun}, and prevails",
    "and loses": "{begun}, but loses | {begun}, but is beaten",
    "and ties": "{begun}, but neither gives way",
    "melee": "Battle follows battle, and {who} win[s] the most",
    "ahead": "{who} now lead[s] the rest | That puts {whom} ahead",
    "allies": "{emotion} sides with {whom} | {emotion} stands with {whom}",
}
_WHISPERS = {
    "whisper comes": "{who} hear[s] a whisper | A whisper comes to {whom}",
    "embraced": "{who} listen[s] | {who} take[s] it to heart",
    "refused": "{who} will not listen | {who} refuse[s]",
    "embraced unheard": "{who} give[s] ear to a whisper",
    "refused unheard": "{who} shut[s] out a whisper",
}
_GLASS = {
    "shines": "The heart glass shines",
    "rings": "The heart glass rings",
    "first crack": "The heart glass cracks",
    "cracks": "The heart glass cracks a {nth} time | A {nth} crack runs through the glass",
    "shatters": "{principal}'s heart glass shatters",
    "mended": "The heart glass is whole again",
    "betrays": "{who} turn[s] on {principal}",
    "overfull": "The heart glass is about to burst",
    "burst": "{force} bursts from the glass | {principal}'s {force} breaks loose",
    "destructive": "It leaves ruin behind",
    "clever": "The world is changed for good",
}
_MASTERY = {
    "enter": "{who} arrive[s]",
    "masters": "{emotion} takes hold of {whom}",
    "taken": "{winner} takes {whom} from {loser} | In {whom}, {loser} gives way to {winner}",
    "kept": "{winner} keeps {whom} from {loser}",
    "left": "{winner} outfaces {loser}, but leaves {whom} to {loser}",
    "torn": "{who} [is/are] torn between {winner} and {loser}",
    "casts": "{emotion}'s curse wakes, and a shadow falls over {whom}",
    "darkens": "Darkness turns {whom} against the other devils",
    "lifts": "The {what} lifts from {whom}",
}
_CAST = {
    "met": "Enter {name}{what} | Now comes {name}{what}",
    "unmasked": "This is {name}{what}",
    "dark heart": "The dark heart is {name}{what}",
    "blight": "A dark heart casts its shadow: {name}",
    "known as": "Something new appears: {name}",
    "returns": "{who} [is/are] abroad",
    "gone": "{who} [is/are] seen no more | That is the last of {whom}",
    "meets steward": "Another steward happens by",
    "meets dreamer": "The way leads to a dreamer, or to a dreamer's demon",
    "showdown": "The showdown begins",
    "showdown with": "The showdown with {foe} begins",
    "felled": "And {foe} falls",
    "fells": "{who} bring[s] {foe} down",
    "finished": "It takes {principal} to make an end of {foe}",
    "ended": "That is the end of {foe}",
    "paper": "Part of this chapter was played away from these pages",
}
_ROUTINE = {
    "fare well": "Things go well for {whom} | {who} win[s] through",
    "fare badly": "Things go badly for {whom} | {who} fall[s] short",
    "mixed": "{who} [has/have] mixed fortunes",
}
PHRASINGS = {
    topic: _any(text)
    for group in (_BEFORE_WORDS, _CONFLICTS, _FIGHTS, _WHISPERS, _GLASS, _MASTERY, _CAST, _ROUTINE)
    for topic, text in group.items()
}
