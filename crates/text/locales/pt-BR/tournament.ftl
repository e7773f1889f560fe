## Um novo torneio

tournament-new = Novo torneio
    .name = Nome do torneio (opcional)
    .usual = Torneio de { $game }
    .more = Regras, relógio, pontos e desempates
    .seeded = Dar os primeiros números a quem tem o maior rating
    .lot = Sortear a numeração, em vez de usar a ordem alfabética
    .players = Quem participa
    .go = Criar o torneio
tournament-place = Onde
    .false = Nos aparelhos
    .false-how = Os resultados chegam sozinhos.
    .true = No tabuleiro
    .true-how = Você anota os resultados.
tournament-system = Sistema
    .swiss = Suíço
    .swiss-how = Poucas rodadas, para turmas grandes.
    .round-robin = Todos contra todos
    .round-robin-how = Uma rodada para cada adversário.
tournament-length = Rodadas
    .usual = conforme o número de alunos
tournament-match = Duas partidas por rodada, trocando as cores
    .short = Duas partidas por rodada
    .how = Cada mesa joga duas partidas, trocando as cores. Vence a rodada quem somar mais.
tournament-scoring = Pontos por vitória, empate e derrota
    .halves = 1, ½, 0
    .halves-how = O costume no xadrez.
    .whole = 2, 1, 0
    .whole-how = O costume na dama.
tournament-tie-breaks = Desempates, em ordem
    .usual = Em branco, valem os de costume.
tie-break-direct = Confronto direto (lugar entre os empatados)
    .short = CD
tie-break-buchholz = Buchholz total
    .short = BH
tie-break-buchholz-cut = Buchholz sem o pior
    .short = BH-C1
tie-break-buchholz-median = Buchholz mediano
    .short = BH-M1
tie-break-sonneborn-berger = Sonneborn-Berger
    .short = SB
tie-break-progressive = Escore progressivo
    .short = Prog.
tie-break-wins = Vitórias, contando folgas e W.O.
    .short = Vit.

## As rodadas

tournament-stage = Rodada { $round } de { $all }
    .before = Ainda não começou
    .over = Terminado
tournament-round = Rodada { $round }
    .held = As partidas estão pausadas. Retome-as no telão.
    .past = Esta rodada já passou. Corrigir um resultado muda a classificação, mas não os pares que vieram depois.
tournament-call = Deixe marcados só os presentes. { $system ->
        [swiss] Quem faltou fica fora só desta rodada.
       *[other] Quem faltou perde esta rodada por W.O.
    }
    .present = Presentes
    .excuse = Quem faltou recebe os pontos de um empate
    .busy = Ainda em partida de outro torneio: { $names }. Esta rodada passa na frente, e só “Pausar todos” para o relógio da outra.
    .go = Começar a rodada { $round }
    .without = Ainda não entraram ({ $count }): { $names }. { $system ->
            [swiss] Quem não entrou fica fora desta rodada.
           *[other] Quem não entrou perde esta rodada por W.O.
        } Começar assim mesmo?
tournament-forfeit = { $score } W.O.
    .more = Mais
    .absent = faltou { $name }
    .both = faltaram os dois
    .clear = Apagar o resultado
    .game = Ver a partida
tournament-halfway = { $name } venceu a primeira partida.
    .draw = A primeira partida empatou.
tournament-corrected = No torneio, vale o resultado anotado: { $white } { $score } { $black }.
tournament-unpaired =
    .bye = De folga: { $name }.
    .out = Fora desta rodada: { $names }.
tournament-erased = (nome apagado)
tournament-stuck = Não há como formar os pares da rodada { $round }
    .colours = Em qualquer combinação, alguém jogaria três vezes seguidas com a mesma cor, ou ficaria com três partidas a mais com uma delas.
    .repeats = Em qualquer combinação, dois jogadores se enfrentariam de novo ou contra uma proibição, ou alguém teria uma segunda folga.
    .allow-colours = Aceitar o mínimo de cores repetidas
    .allow-repeats = Aceitar o mínimo de repetições
    .finish = Terminar o torneio com as rodadas já jogadas
    .back = Voltar ao torneio
    .finish-sure = A classificação de agora passa a ser a final. Terminar o torneio?
tournament-objection =
    .too-few = É preciso ter pelo menos dois jogadores.
    .too-many = Cabem até { $swiss } jogadores no suíço, e { $table } no todos contra todos.
    .table-full = A tabela do todos contra todos já começou, e não tem vaga.
    .round-open = Ainda faltam resultados desta rodada.
    .over = Todas as rodadas já foram jogadas.

## Mudanças

tournament-players = Chegou atrasado, ou saiu do torneio
    .absent = Quem faltou à chamada continua no torneio, e joga a próxima rodada. { $system ->
            [swiss] Para jogar esta, precisa de um par: quem está de folga, ou outro atrasado, em “Formar um par à mão”.
           *[other] Para jogar esta, apague o W.O. da mesa, em “Mais”.
        }
    .late = Quem chegou, para jogar com { $name }
    .enter-who = Quem chegou ou voltou
    .choose = Escolha um aluno.
    .enter = Incluir
    .withdraw-who = Quem saiu
    .withdraw = Retirar
    .how = Incluir e retirar valem a partir da próxima rodada, e as que passaram não são repostas. Se alguém saiu no meio desta, dê o W.O.
    .annulment = Se alguém sai antes de jogar metade das suas partidas, nenhuma delas conta na classificação, nem para os adversários.
tournament-rename = Mudar o nome do torneio
    .name = Nome do torneio
tournament-by-hand = Formar um par à mão
    .same = Escolha dois alunos diferentes.
    .look = Ver como fica
    .go = Mudar os pares
tournament-warning =
    .by-hand = Pares formados à mão não seguem o sistema do torneio.
    .repeat = { $one } e { $other } já se enfrentaram.
    .colour = { $name } repete demais as { $side ->
            [white] brancas
           *[black] pretas
        }.
    .bye = { $name } já teve uma folga, ou uma vitória por W.O.
    .lost = A partida e o resultado de { $one } × { $other } serão apagados.
    .table = As próximas rodadas seguem a tabela, então um par pode se repetir e outro não acontecer.
tournament-reform = Mudar as rodadas ou os desempates
tournament-unpair = Desfazer a última rodada
    .sure = Os pares, os resultados e as partidas da última rodada serão apagados.
    .which = É a rodada { $round }.
    .yes = Desfazer
tournament-erase = Apagar o torneio
    .sure = O torneio e as partidas dele serão apagados para sempre.
    .yes = Apagar para sempre

## No papel

tournament-paper =
    .pairings = Pares da rodada
    .standings = Classificação
    .cross-table = Tabela cruzada
    .certificates = Certificados
    .files = Baixar
    .trf = Relatório da FIDE (TRF)
    .games = Todas as partidas
tournament-standings = Classificação após a rodada { $round }
    .gone = Saíram do torneio: { $names }
    .final = Classificação final
    .annulled = Não contam os resultados de quem saiu antes de jogar metade das partidas: { $names }.
tournament-column =
    .board = Mesa
    .white = Brancas
    .black = Pretas
    .result = Resultado
    .points = Pontos
    .place = Lugar
    .name = Nome
    .number = Nº
tournament-cross =
    .white = b
    .black = p
    .bye = folga { $points }
    .absent = falta { $points }
    .swiss = Em cada rodada: o número do adversário, a cor (b: brancas, p: pretas) e os pontos. + e − são vitória e derrota por W.O.
    .round-robin = Em cada coluna, os pontos feitos contra o jogador com aquele número. * é um W.O.
certificate = Certificado
    .lead = Certificamos que
    .place = conquistou o { $place }º lugar no evento
    .part = participou do evento
    .podium = Só os três primeiros
    .all = Para todos
    .early = O torneio ainda não terminou: os lugares podem mudar.

## Arquivos TRF

trf-flaw =
    .no-players = Não há nenhum jogador. Em um arquivo TRF, a linha de cada um começa com 001.
    .too-large = O limite é de { $players } jogadores e { $rounds } rodadas.
    .number = Um número de jogador ou de rodada está ilegível, ou não existe.
    .twice = Dois jogadores têm o mesmo número.
    .columns = A rodada { $round } está fora das colunas, ou tem uma letra desconhecida. A primeira começa na coluna 92, e cada uma ocupa 10, sem tabulações.
    .no-result = Falta o resultado ou a cor da rodada { $round }.
    .mismatch = Na rodada { $round }, a linha do adversário falta ou diz outra coisa.
    .scoring = Só há as pontuações 1–½–0 e 2–1–0.
    .unsupported = Não há pares com aceleração nem com pontos avulsos.
    .system = O arquivo é de outro sistema de torneio, ou faltam nele as equipes. Só há pares para o suíço, individual ou por equipes.
pair-way-out = Para formar os pares mesmo assim, use --allow { $allow }.
