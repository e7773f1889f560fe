## O computador à mesa

computer = Computador (nível { $level })
computer-status =
    .turn = O computador está pensando…
    .check = Xeque! O computador está pensando…
    .huff = O computador vai assoprar!
computer-wins = O computador venceu!
hint = Dica: { $action }
hint-huff = Dica: assopre a peça de { $square }.
hint-becomes = { $sentence } Vira { $role }!
