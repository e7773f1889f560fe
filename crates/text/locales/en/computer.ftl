## The computer at the table

computer = Computer (level { $level })
computer-status =
    .turn = The computer is thinking…
    .check = Check! The computer is thinking…
    .huff = The computer is going to huff!
computer-wins = The computer wins!
hint = Hint: { $action }
hint-huff = Hint: huff the piece on { $square }.
hint-becomes = { $sentence } It becomes a { $role }!
