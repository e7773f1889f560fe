## Ratings e erros que se repetem

coach = Rating e erros
    .visible = Cada aluno vê o próprio rating
    .empty = Ainda não há partidas. O rating e os erros aparecem aqui depois que a turma jogar.
    .how = O rating vem das partidas entre dois alunos, nas telas e nos tabuleiros. Com um ponto de interrogação, ele ainda é provisório. Os erros vêm das últimas { $games } partidas de cada aluno, nas telas e nas súmulas. Uma partida entre dois colegas conta para cada um.
player-file = Ficha de jogo
    .training = { $tried ->
        [0] Ainda não treinou os próprios erros.
       *[other] No treino dos próprios erros, tentou { $all ->
            [one] a única posição
           *[other] { $tried } de { $all } posições
        }, e acertou { $solved }.
    }
    .games = Em que partidas errou
    .drills = Fez { $done } dos { $all } finais.
rating = Rating
    .own = Sua força de jogo
    .games = { $count ->
        [one] em 1 partida
       *[other] em { $count } partidas
    }
    .provisional = provisório
    .none = Ainda sem rating. Ele vem dos resultados contra outros alunos, e não das súmulas.
    .games-column = Partidas com rating
    .chart = O rating foi de { $from } a { $to }, nas partidas de { $first } a { $last }.
habits =
    .of-class = Os erros mais comuns, com a lição de cada um
    .commonest = Erro mais comum
    .count = { $all ->
        [one] na única partida revisada
       *[other] em { $count } de { $all } partidas
    }
    .pupils = { $count ->
        [one] 1 aluno
       *[other] { $count } alunos
    }
    .none = { $count ->
        [0] Os erros aparecem depois de uma partida na tela, ou de uma súmula.
        [one] Não achei nenhum erro claro na partida revisada.
       *[other] Não achei nenhum erro claro nas { $count } partidas revisadas.
    }
    .waiting = { $count ->
        [one] Uma partida será revisada quando o Tabuleiro estiver livre.
       *[other] { $count } partidas serão revisadas quando o Tabuleiro estiver livre.
    }
mistake-undefended = Deixou uma peça sem defesa
mistake-huffed = Deixou de comer e abriu caminho para o sopro
mistake-allows-win = { $game ->
        [dama] Permitiu uma vitória rápida
       *[xadrez] Permitiu um mate
    }
mistake-allows-fork = Permitiu um garfo
mistake-allows-pin = Permitiu uma cravada ou um espeto
mistake-allows-shot = Permitiu um golpe
mistake-allows-promotion = { $game ->
        [dama] Abriu caminho para uma dama
       *[xadrez] Abriu caminho para uma promoção
    }
mistake-loses-material = Entrou numa troca ruim
mistake-misses-win = { $game ->
        [dama] Não aproveitou uma vitória rápida
       *[xadrez] Não aproveitou um mate
    }
mistake-misses-capture = Não aproveitou uma boa captura
mistake-misses-fork = Não aproveitou um garfo
mistake-misses-pin = Não aproveitou uma cravada ou um espeto
mistake-misses-shot = Não aproveitou um golpe
mistake-misses-promotion = { $game ->
        [dama] Não aproveitou a chance de fazer dama
       *[xadrez] Não aproveitou a chance de promover
    }
mistake-misses-material = Não aproveitou a chance de ganhar peças
mistake-draws = Empatou quando estava melhor

## Súmulas

score-sheets = Súmulas
    .how = Para guardar uma partida jogada no tabuleiro, digite os lances ou abra o arquivo. Depois, no menu, toque em “{ score-sheets.attach }”.
    .enter = Digitar súmula de { $game }
    .length = { $moves ->
        [one] 1 lance
       *[other] { $moves } lances
    }
    .open = Abrir um arquivo
    .attach = Guardar na ficha do aluno
    .nobody = Não é meu aluno
    .kept = Só os lances, o resultado e a data são guardados. A súmula serve para achar os erros, e não muda o rating.
    .choose = Escolha um aluno, ou dois alunos diferentes.
    .future = Essa data ainda não chegou.
    .no-moves = Essa partida ainda não tem lances.
    .remove = Apagar a súmula de { $sheet }

## Treinar meus erros

training = Treinar meus erros
    .title = Meus erros
    .panel = Nas suas partidas
    .due = { $count ->
        [0] Por hoje é só. As posições voltam em outro dia.
        [one] Há 1 posição para hoje.
       *[other] Há { $count } posições para hoje.
    }
    .played = Na partida: { $played }
    .why = Na partida, você { $mistake }.
    .returns = { $days ->
        [0] Esta você aprendeu, e ela não volta mais.
        [one] Esta posição volta amanhã.
       *[other] Esta posição volta em { $days } dias.
    }
training-task = Você jogou o lance marcado em vermelho. Ache um melhor!
miss-training = Esse foi o lance da partida. Procure outro.

## Finais

drills = Finais
    .title = Finais de { $game }
    .how = A posição é nova a cada vez, e o adversário não erra. Para ganhar, você tem até 50 lances, e as regras de empate continuam valendo.
    .count = { $done } de { $all } feitos
    .go = Treinar finais
    .all = Todos os finais
    .again = Outra posição
    .length = Seus lances: { $moves }. O mínimo: { $shortest }.
    .moves = Seus lances: { $moves }.
    .too-long = Passaram { $moves } lances, que é o limite.
    .mate = Dar o mate
    .promote = Promover o peão
    .win = Ganhar
    .hold = Segurar o empate
drill-side = Você joga com as { $side ->
        [white] brancas
       *[black] pretas
    }.
drill-goal =
    .mate = Dê o mate, sem perder nenhuma peça.
    .promote = Faça uma dama ou uma torre, sem perder nenhuma peça.
    .win = Ganhe a partida.
    .hold = Segure o empate por doze lances.
miss-drill = Depois desse lance, não dá mais para cumprir a tarefa.
    .hold = Depois desse lance, o adversário consegue ganhar.
    .over = Desta vez não deu. Tente outra posição.
drill-opposition = A oposição
drill-king-man = Dama contra pedra
drill-two-men-man = Duas pedras contra uma
drill-three-men-man = Três pedras contra uma
drill-king-and-man-man = Dama e pedra contra pedra
drill-two-men-two-men = Duas pedras contra duas
drill-king-two-men = Dama contra duas pedras
drill-king-three-men = Dama contra três pedras
drill-king-and-man-two-men = Dama e pedra contra duas pedras
drill-two-kings-two-men = Duas damas contra duas pedras
drill-two-kings-king = Duas damas prendem uma
drill-king-and-man-king = Dama e pedra prendem uma dama
drill-three-kings-finish = Três damas contra uma: o arremate
drill-three-kings = Três damas contra uma
drill-two-kings-and-man-king = Duas damas e pedra contra uma dama
drill-hold-man = Pedra contra pedra
drill-hold-two-men = Uma pedra contra duas
drill-hold-two-kings = Uma dama contra duas
drill-hold-three-kings = Uma dama contra três
drill-queen-and-rook = Dama e torre
drill-two-rooks = Duas torres
drill-queen-finish = Dama: o arremate
drill-queen = Dama
drill-rook-finish = Torre: o arremate
drill-rook = Torre
drill-bishops-finish = Dois bispos: o arremate
drill-bishops = Dois bispos
drill-bishop-knight-finish = Bispo e cavalo: o arremate
drill-bishop-knight = Bispo e cavalo
drill-pawn-race = A corrida do peão
drill-pawn-escort = Rei e peão
drill-king-opposition = A oposição
drill-rook-pawn = O peão da borda
drill-two-pawns = Dois peões
drill-knight-pawn = Cavalo e peão
drill-bishop-pawn = Bispo e peão
drill-hold-square = Alcançar o peão
drill-hold-opposition = A oposição na defesa
drill-hold-rook-pawn = Contra o peão da borda
drill-tip =
    .opposition = Fique na mesma coluna da pedra adversária.
    .king-man = Corte o caminho da pedra com a sua dama.
    .two-men-man = Use uma pedra para barrar o caminho, e a outra para gastar tempo.
    .three-men-man = { drill-tip.two-men-man }
    .king-and-man-man = { drill-tip.king-man }
    .two-men-two-men = Veja qual pedra adversária chega primeiro, e segure essa.
    .king-two-men = { drill-tip.two-men-two-men }
    .king-three-men = { drill-tip.two-men-two-men }
    .king-and-man-two-men = { drill-tip.two-men-two-men }
    .two-kings-two-men = { drill-tip.two-men-two-men }
    .two-kings-king = Pense em entregar uma peça, para prender a dama adversária.
    .king-and-man-king = { drill-tip.two-kings-king }
    .three-kings-finish = { drill-tip.two-kings-king }
    .three-kings = Domine a grande diagonal, e prepare uma armadilha.
    .two-kings-and-man-king = { drill-tip.three-kings }
    .hold-man = Procure um caminho livre para fazer dama.
    .hold-two-men = { drill-tip.hold-man }
    .hold-two-kings = Fuja das casas em que o adversário pode entregar uma peça e comer a sua.
    .hold-three-kings = Fique na grande diagonal, e cuidado com as armadilhas.
    .queen-and-rook = Uma peça fecha uma fileira, e a outra dá xeque na seguinte.
    .two-rooks = { drill-tip.queen-and-rook }
    .queen-finish = Empurre o rei para a borda, e traga o seu. Cuidado para não afogar.
    .queen = { drill-tip.queen-finish }
    .rook-finish = Prenda o rei com a torre. Dê xeque quando os reis estiverem frente a frente.
    .rook = { drill-tip.rook-finish }
    .bishops-finish = Com os bispos lado a lado, leve o rei para um canto.
    .bishops = { drill-tip.bishops-finish }
    .bishop-knight-finish = Leve o rei para um canto da cor do seu bispo.
    .bishop-knight = { drill-tip.bishop-knight-finish }
    .pawn-race = Conte os lances: quem chega primeiro, o peão ou o rei?
    .pawn-escort = O rei vai na frente, abrindo caminho para o peão.
    .king-opposition = Fique de frente para o outro rei, com uma casa no meio.
    .rook-pawn = Não deixe o rei adversário chegar ao canto.
    .two-pawns = Proteja as suas peças, e avance o peão com a ajuda do rei.
    .knight-pawn = { drill-tip.two-pawns }
    .bishop-pawn = { drill-tip.two-pawns }
    .hold-square = { drill-tip.pawn-race }
    .hold-opposition = { drill-tip.king-opposition }
    .hold-rook-pawn = Corra para o canto, ou prenda o outro rei na borda.
