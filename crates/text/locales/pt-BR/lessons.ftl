## Aprender

learn-link = Aprender
learn-title = Aprender { $game }
learn-start = Começar a primeira lição
learn-continue = Continuar: { $title }
learn-all-done = Você fez todas as lições! Que tal uma partida?
learn-play = Jogar contra o computador
learn-lessons = Lições
    .count = { $done } de { $all } feitas
    .done = feita
learn-faults = Regras para rever
    .times = { $count ->
        [one] 1 vez
       *[other] { $count } vezes
    }
learn-teacher = Para o professor
    .faults = Estas lições não foram carregadas:
chapter-pieces = O tabuleiro e as peças
chapter-rules = As regras do jogo
chapter-house = O que muda nas regras da sua escola
chapter-official = O que muda nas regras oficiais
chapter-technique = Primeiros truques
chapter-opening = Como começar bem
chapter-class = Lições da turma

learner-who = Quem está aprendendo?
    .current = Aprendendo agora: { $name }
    .name = Escreva o seu nome
    .other = Outro nome
    .add = Salvar
    .changed = Outro nome foi escolhido neste aparelho. Volte a Aprender e toque no seu.
    .forget = Apagar { $name } deste aparelho
    .sure = As lições e os pontos de { $name } serão apagados para sempre.
    .yes = Sim, apagar
    .too-many = Este aparelho já tem { $most } nomes. Apague um para pôr outro.
learner-nameless = Foi você, { $name }?
    .why = Alguém já usou este aparelho sem pôr o nome. Se foi você, as lições e os pontos ficam no seu nome.
    .yes = Sim, fui eu
    .no = Não, foi outra pessoa

## Um exercício ou um desafio

exercise-place = Exercício { $number } de { $count }
    .rules = { $number } de { $count } · { $rules }
    .all = Exercícios desta lição
    .one = Exercício { $number }
exercise-next = Próximo
    .lesson = Próxima lição
    .list = Todas as lições
exercise-yes = Sim
exercise-no = Não
exercise-status = Sua vez!
    .going = Isso! Continue.
    .missed = Tente de novo.
    .solved = Muito bem!
    .finished = Lição completa!
    .left = { $count ->
        [one] Falta 1.
       *[other] Faltam { $count }.
    }
exercise-hint = Olhe para a peça de { $square }.
    .tap = Toque em { $square }.
    .answer = Olhe bem para o tabuleiro, e lembre a regra.
miss-tap = A casa { $square } não é a que procuramos.
    .again = Essa casa você já achou.
    .unreadable = Escreva o nome de uma casa, como e4.
miss-answer = Não é isso.
    .unreadable = Responda sim ou não.
miss-huffed = Você ainda podia comer, e ia ser assoprado.
miss-answered = Aí o adversário jogaria { $by } para { $to }.
    .capture = Aí { $by } do adversário capturaria { $victim }.
    .chain = Aí o adversário comeria { $count } peças suas.
miss-short = Esse lance vale, mas há um melhor.
    .move = Esse lance vale, mas não é o que o exercício pede.
    .move-with = Esse lance vale, mas é para jogar com outra peça.
    .reach = Esse lance vale, mas assim você não chega à estrela a tempo.
    .reach-now = Esse lance vale, mas não chega à estrela.
    .take = Esse lance vale, mas não captura o que o exercício pede.
    .gain = Esse lance vale, mas não ganha o que o exercício pede.
    .safe = Esse lance vale, mas deixa uma peça em perigo.
    .promote = Esse lance vale, mas { $game ->
            [dama] não faz dama a tempo
           *[xadrez] não promove o peão como o exercício pede
        }.
    .castle = Esse lance vale, mas não é o roque.
    .en-passant = Esse lance vale, mas não é a captura en passant.
    .check = Esse lance vale, mas não ataca o rei.
    .block = Esse lance vale, mas não põe uma peça no caminho do xeque.
    .win = Esse lance vale, mas { $left ->
            [1] { $game ->
                [dama] não ganha na hora
               *[xadrez] não é xeque-mate
            }
           *[other] não garante a vitória em { $left } lances
        }.
    .draw = Esse lance vale, mas não leva ao empate.
script-to-reach = estrela
script-found = certa

lesson-flaw =
    .too-large = Uma lição pode ter até { $most } KiB.
    .syntax = Não entendi esta linha. Confira o nome do campo, o sinal de igual e as aspas retas ("). Números, true e false vão sem aspas. O leitor de TOML diz: { $cause }
    .missing = Falta { $key }.
    .value = { $key } não pode ser “{ $value }”. { $advice }
    .task = Um exercício tem um só destes campos: goal, tap, place ou answer.
    .no-answer = Nenhum lance cumpre o objetivo deste exercício. Confira a posição, goal e moves.
    .twice = Outro arquivo já tem uma lição chamada { $id }. Mude o nome deste.
    .too-deep = Este exercício tem possibilidades demais para conferir. Use menos lances ou menos peças.
lesson-value =
    .game = Use dama ou xadrez.
    .needs = Diga de quais regras o texto depende, como em capture=huff|forced,king=flying.
    .teaches = Use temas do livro de regras, em inglês, como huff, chain ou castling.
    .goal = Use move, reach d4, take, gain 2, safe, crown, promote, castle, en-passant, check, block, mate, win ou draw.
    .moves = Use um número de 1 a 8.
    .count = Use um número de 1 até o total de casas.
    .touched = Use o nome de uma casa, como e4.
    .tap = Use nomes de casas, como “a1 c3” ou “a1-h2”.
    .hide = { lesson-value.tap }
    .place = { lesson-value.tap } Cada uma precisa ter uma peça na posição.
lesson-replaces = O arquivo { $id } substitui a lição “{ $title }”. Para ter as duas, mude o nome dele.
lessons-summary = Lições em ordem: { $sound }. Com erro: { $faulty }.
