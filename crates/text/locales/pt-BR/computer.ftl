## O computador à mesa

computer = Computador (nível { $level })
computer-status =
    .turn = O computador está pensando…
    .check = Xeque! O computador está pensando…
    .huff = O computador vai assoprar!
computer-wins = O computador venceu!
computer-declines = O computador não aceitou o empate.
computer-missed = O computador deixou de comer. Toque na peça de { $squares }.
computer-huffs = Você deixou de comer com a peça de { $squares }.
computer-huffed = O computador assoprou a sua peça de { $square }, que podia comer e não comeu.

## Dicas e treino

hint-ask = Dica
hint = Dica: { $action }
hint-huff = Dica: assopre a peça de { $square }.
hint-chain = Dica: com a peça de { $from }, coma pulando para { $landings }.
hint-becomes = { $sentence } Vira { $role }!
practice = Treino
    .choose = Treino: posso voltar os meus lances
    .heading = Treino de { $game }
    .event = Treino contra o computador
    .take-back = Voltar
script-seeking-hint = Procurando um bom lance…
script-taken-back = O lance foi desfeito.

## Escolher o adversário

new-opponent = Como jogar?
    .person = Os dois aqui
    .guest = Em dois aparelhos
    .computer = Contra o computador
    .its-side = Computador
new-level = Qual nível?
    .unknown = Escolha um nível de 1 a 10.
level-1 = Acabou de aprender as regras
level-2 = Joga distraído
level-3 = Já ganhou algumas partidas
level-4 = Pensa antes de jogar
level-5 = Joga todo dia no recreio
level-6 = É o melhor da turma
level-7 = É o melhor da escola
level-8 = Treina em um clube
level-9 = Quase nunca erra
level-10 = Joga com toda a força

## A análise no tabuleiro de estudo

study-analyse = Analisar
    .lines = Melhores lances
script-best-move = Melhor lance:
script-analysing = Analisando…
standing-level = O jogo está equilibrado.
standing-better = As { $side ->
        [white] brancas
       *[black] pretas
    } estão melhor.
standing-win = As { $side ->
        [white] brancas
       *[black] pretas
    } vencem em { $moves ->
        [one] um lance
       *[other] { $moves } lances
    }.
