## Pupils who move

school-menu = The school's list, and the new year
    .closed = This class takes no new pupils. Create another at the desk.
    .archived = Classes of past years
    .banner = This class is of a year that has ended. Nobody can sign in to it, and its history stays here.
school-list = A list of several classes
    .how = Bring the office's list, with a column of names and one headed Class. You see what changes before you confirm.
    .no-classes = I could not find every pupil's class. The list needs a column headed Class.
    .summary = New classes: { $classes } · New pupils: { $added } · Moved: { $moved } · Not on the list: { $missing } · Unchanged: { $same }
    .added = { $count ->
        [one] 1 new pupil
       *[other] { $count } new pupils
    }
    .moved = These seem to have moved. Untick any who is another child of the same name.
    .missing = These are no longer on the list. Tick those who should leave the class; their history is kept.
    .apply = Update the classes
pupil-classes = Change class
    .target = Class
    .move = Move to this one
    .add = Add to this one too
    .enrol = Put in this class
    .remove = Take out of the class
    .kept = Games, lessons and attendance follow the pupil.
    .left = left on { $date }
    .former = Pupils who have left
    .namesake = Somebody in { $class } has that name. If it is the same child, merge the two; if not, change one of the names.
    .elsewhere = This pupil is also in { $class }, which is another teacher's, and must leave it first.
pupil-merge = Merge with a duplicate
    .which = Who is the same child as { $name }?
    .compare = Compare
    .record = Games: { $games } · Lessons: { $lessons } · Exercises in tasks: { $exercises }
    .sure = The two become one, named { $name }, with the classes and the history of both. They cannot be parted later.
    .yes = They are one child
    .two-children = The two have played each other, or in the same round or tournament, so they cannot be one child.
    .namesake = One of the classes has a third pupil of that name. Rename that pupil first.
class-sharing = Share with a colleague
    .how = A colleague teaches and sees the reports. Only the class's owner erases or merges pupils.
    .nobody = First invite another teacher, from the desk.
    .share = Share
    .stop = Stop sharing
    .hand-over = Hand over
    .sure = The class becomes { $name }'s. You still see it, but only { $name } can give it back.
    .taken = { $name } already has a class of that name.
    .owner = This class is { $name }'s, who shares it with you.
    .only-owner = Only the class's owner can do that.
year-title = Turn the year
    .how = Each class is kept as it is, with its reports, and its pupils go on to a new class. Two classes with the same new name become one.
    .sure = Turn the year now? The classes' codes change, and whoever is erased does not come back.
    .taken = The name { $name } would be there twice. Nothing was changed.
year-fate = Next year
    .promote = Goes on, renamed
    .keep = Leave this class alone
    .end = Everybody leaves
    .name = New name
    .leavers = Who does not go with the class
year-leavers = The data of those who leave: classes that end, those ticked above, and those who left during the year
    .archive = Keep
    .erase = Erase for good
sample = Sample class
    .create = Look around in a sample class
    .banner = This is a sample class. Its pupils and results are made up.
    .remove = Remove the sample
year-erased = { $count ->
        [one] This child will be erased, with all their history. It cannot be undone.
       *[other] These { $count } children will be erased, with all their history. It cannot be undone.
    }
    .erase = Turn the year, and erase
    .archive = Turn the year, and keep them
