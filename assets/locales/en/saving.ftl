
## While nothing is being saved. $file is the name of a file or folder.

not-saving-newer = Playing without saving: the save file is from a newer version.
not-saving-another-window = Playing without saving: another window is holding the save file.
not-saving-no-home = Playing without saving: there is no home folder.
not-saving-file =
    { $cause ->
        [full] Playing without saving: the disk is full.
        [read-only] Playing without saving: the disk is read-only.
        [denied] Playing without saving: permission to use { $file } was denied.
        [file-in-the-way] Playing without saving: a file is in the way of { $file }.
        [not-a-file] Playing without saving: { $file } is not an ordinary file.
        [missing] Playing without saving: { $file } cannot be found or made.
       *[other] Playing without saving: the disk failed on { $file }.
    }
saving-again = Saving works again, and everything is saved.

## A damaged save. $file is a whole path, so no full stop follows it.

save-restored = The save file was lost or damaged, so its newest whole copy was loaded.
save-too-large = The save file was over 1 MiB. It is kept as { $file }
save-damaged = The save file was damaged at line { $line }. It is kept as { $file }
save-bad-field = The save file loaded only in part: its "{ $field }" made no sense. It is kept as { $file }

## When the kept games cannot be listed

games-bad-lines = Some lines of games.jsonl are not games, and are left out.
games-newer = The games were saved by a newer version.
games-no-home = There is no home folder to find games in.
games-unreadable =
    { $cause ->
        [denied] Some games cannot be shown: permission to read { $file } was denied.
        [not-a-file] Some games cannot be shown: { $file } is not an ordinary file.
       *[other] Some games cannot be shown: { $file } could not be read.
    }

## Names

name-empty = A name needs at least one character.
name-too-long = A name can have up to { $most } characters.

## Pasting a game. $one and $other are the names of modes.

# $reason is one of the whole messages on a bad move in a list.
paste-bad-move = That was not pasted: { $reason }.
paste-empty = There is no text to paste.
paste-not-a-game = That is not a game. Paste a copied game, or moves such as 5 1 9.
paste-unknown-word = That game cannot be opened: "{ $word }" is not understood.
paste-bad-shape = That game cannot be opened: there is no custom board of its size and line.
paste-ambiguous = Those moves fit both { $one } and { $other }. Choose the mode, then paste again.
