## A ajuda da linha de comando

help-usage = Uso:
help-commands = Comandos
help-arguments = Argumentos
help-options = Opções
help-examples = Exemplos:
help-command-placeholder = COMANDO
help-options-placeholder = [OPÇÕES]

command-tabuleiro = Dama e xadrez para escolas e clubes, com um árbitro que explica
    .examples =
        tabuleiro                  abre o jogo no navegador
        tabuleiro play dama        joga no terminal
        tabuleiro serve --help     mostra as opções de um comando
command-serve = Serve o jogo para o navegador e mostra o endereço
    .examples =
        tabuleiro serve
        tabuleiro serve --lan --port 8000 --database turma-5a.db
command-backup = Grava uma cópia de todas as partidas, mesmo com o Tabuleiro aberto
    .examples =
        tabuleiro backup copia-de-marco.db
        tabuleiro backup copia.db --database postgres://tabuleiro@localhost/tabuleiro
command-restore = Volta a uma cópia, ou leva as partidas de um arquivo SQLite para o PostgreSQL
    .examples =
        tabuleiro restore copia-de-marco.db
        tabuleiro restore tabuleiro.db --database postgres://tabuleiro@localhost/tabuleiro
command-play = Joga uma partida no terminal
    .examples =
        tabuleiro play dama --white Ana --black Bia
        tabuleiro play xadrez --rules oficial
        tabuleiro play xadrez --level 3 --side pretas
        tabuleiro play dama --fen W:Wc3,g3:Bd4,h8
command-check = Confere, lance a lance, as partidas de arquivos PGN ou PDN
    .examples =
        tabuleiro check torneio.pgn damas.pdn
        tabuleiro check turma-5b.txt --rules escolar --json
command-convert = Reescreve as partidas de um arquivo em PGN ou PDN padrão
    .examples =
        tabuleiro convert digitadas.txt > torneio.pgn
        tabuleiro convert lichess.pgn --letters pt
command-diagram = Desenha uma posição em SVG ou PNG
    .examples =
        tabuleiro diagram dama --fen W:Wc3,g3:Bd4,h8 -o sopro.png
        tabuleiro diagram xadrez --flip -o inicio.svg
command-analyze = Procura o melhor lance de uma posição
    .examples =
        tabuleiro analyze dama --rules oficial --fen W:Wc1,e1,d2,e3:Bc5,e5
        tabuleiro analyze xadrez --millis 5000 --json
command-uci = Joga xadrez para outro programa, pelo protocolo UCI
    .examples = echo 'go depth 12' | tabuleiro uci
command-hub = Joga dama para outro programa, pelo protocolo Hub
    .examples = echo 'go think' | tabuleiro hub
command-bench = Mede a busca do computador; a contagem de posições identifica a versão
    .examples = tabuleiro bench
command-tables = Calcula as tabelas de finais de dama com cinco peças, o que leva alguns minutos
    .examples =
        tabuleiro tables
        tabuleiro tables --rules oficial
command-review = Revisa as partidas de um arquivo: a precisão de cada lado e os erros que importaram
    .examples =
        tabuleiro review partida.pgn
        tabuleiro review damas.pdn --rules escolar --json
command-puzzles = Lista os desafios do programa, ou importa os do Lichess
    .examples =
        tabuleiro puzzles export dama
        tabuleiro puzzles import lichess_db_puzzle.csv
command-export = Escreve uma linha de JSON para cada desafio que vem com o programa
    .examples = tabuleiro puzzles export xadrez
command-import = Guarda no banco de dados os desafios de um CSV do Lichess
    .examples = tabuleiro puzzles import lichess_db_puzzle.csv
command-rate = Estima a dificuldade de cada desafio de um CSV do Lichess
    .examples = tabuleiro puzzles rate lichess_db_puzzle.csv
command-lessons = Confere lições escritas por você, e resolve cada exercício
    .examples = tabuleiro lessons minha-licao.toml
command-roster = Mostra os alunos de uma lista da escola: texto, CSV ou planilha
    .examples =
        tabuleiro roster 5B.xlsx
        tabuleiro roster inscricoes.csv --column 2
command-pair = Forma os pares da próxima rodada de um torneio suíço
    .examples = tabuleiro pair torneio.trf
command-teacher = Cuida do acesso à área do professor
    .examples =
        tabuleiro teacher reset
        tabuleiro teacher invite --url https://jogos.example.org
command-list = Mostra os nomes dos professores
    .examples = tabuleiro teacher list
command-invite = Dá um link para um novo professor criar a sua área
    .examples = tabuleiro teacher invite
command-reset = Cancela a senha de um professor, e dá um link para criar outra
    .examples = tabuleiro teacher reset "Ana Souza"
command-referee = Arbitra partidas: lê um pedido JSON por linha e responde a cada um
    .examples = echo '{"{"}"game":"dama","moves":["c3-d4"]{"}"}' | tabuleiro referee
command-perft = Conta as sequências de lances a partir de uma posição
    .examples =
        tabuleiro perft xadrez 6
        tabuleiro perft dama 8 --rules oficial --divide
command-completions = Escreve o script que completa os comandos no seu shell
    .examples =
        source <(tabuleiro completions bash)
        tabuleiro completions fish > ~/.config/fish/completions/tabuleiro.fish

option-table_rules = Só as destas regras: escolar ou oficial
option-help = Mostra esta ajuda
option-version = Mostra a versão
option-lang = Idioma: pt-BR ou en (padrão: o do sistema)
option-full_game = dama ou xadrez
option-game = dama, xadrez, peoes ou gato-e-rato
option-rules = escolar (padrão) ou oficial, com ou sem mudanças: escolar,backward=yes
option-fen = Posição inicial, em FEN
option-white = Nome de quem joga de brancas
option-black = Nome de quem joga de pretas
option-side = Sua cor contra o computador: brancas (padrão) ou pretas
option-level = Põe o computador para jogar, em um nível de 1 (iniciante) a 10 (força total)
option-seed = Número que decide os erros dos níveis 1 a 9 e varia a abertura do 10 (padrão: 0)
option-depth = Quantos lances à frente, de 0 a 64
option-divide = Mostra também a contagem de cada primeiro lance
option-lessons = A pasta das suas lições (padrão: lessons, na sua pasta de dados)
option-lesson_files = Arquivos ou pastas de lições (padrão: lessons, na sua pasta de dados)
option-puzzle_file = O arquivo CSV; - é a entrada padrão
option-roster_file = A lista; - é a entrada padrão
option-column = A coluna dos nomes: o título, o número ou a letra. Repetida, junta as colunas
option-trf_file = O torneio, em TRF; - é a entrada padrão
option-allow = Se não houver pares dentro das regras, aceita repetir cores (colours) ou também adversários (repeats)
option-url = O endereço do Tabuleiro, para o link (padrão: o do último que foi aberto)
option-teacher_name = O professor, se houver mais de um
option-files = Arquivos com partidas; - é a entrada padrão
option-file = Arquivo com partidas; - é a entrada padrão
option-file_rules = Regras das partidas sem a etiqueta Rules: oficial (padrão) ou escolar, com ou sem mudanças: escolar,backward=yes
option-from_letters = Letras das peças no arquivo: en (K Q R B N) ou pt (R D T B C); sem isto, os lances mostram
option-letters = Letras das peças na saída: en (padrão, que outros programas leem) ou pt
option-json = Escreve uma linha de JSON por partida
option-output = Arquivo a gravar, terminado em .svg ou .png
option-flip = Põe as pretas embaixo
option-millis = Tempo para pensar, em milissegundos (padrão: 1000)
option-nodes = Quantas posições examinar; só com isto, o resultado é sempre o mesmo
option-json_line = Escreve o resultado em uma linha de JSON
option-port = Porta, de 0 a 65535; com 0, qualquer uma livre (padrão: 8064)
option-lan = Atende também os outros aparelhos da rede local
option-database = Arquivo SQLite ou endereço postgres://… das partidas (padrão: na sua pasta de dados)
option-rate_limit = Pedidos por minuto de cada endereço; 0 tira todas as cotas (padrão: 60000)
option-public_url = Endereço pelo qual se chega ao Tabuleiro, quando ele fica atrás de um proxy
option-backup_file = Arquivo a criar
option-restore_file = Arquivo com as partidas, que não é alterado
option-shell = bash, zsh, fish, powershell ou elvish

## Quando o comando não pode ser feito

failure = erro: { $message }
usage-unknown = não conheço “{ $word }”.
usage-suggestion = Você quis dizer “{ $word }”?
usage-bad-value = “{ $value }” não serve para { $argument }.
usage-no-value = falta o valor de { $argument }.
usage-missing = falta dizer { $argument }.
usage-conflict = { $argument } está repetido ou fora do lugar.
usage-other = não entendi o comando.
usage-hint = Para ver a ajuda, use --help.
stream-failed = a leitura ou a escrita falhou: { $cause }
diagram-format = o nome { $path } precisa terminar em .svg ou .png.
diagram-unwritten = não consegui gravar { $path } ({ $cause }).

serve-address = O Tabuleiro está em { $url }
serve-lan-address = Na rede local: { $url }
serve-public-address = Pelo proxy: { $url }
serve-no-network = Este computador ainda não está em nenhuma rede.
serve-projector = Para mostrar à turma, e se alguém não conseguir entrar: { $url }
public-url-malformed = --public-url precisa ser como https://jogos.example.org, sem nada depois do nome e da porta.
serve-hint = As partidas ficam em { $path }. Para sair, aperte Ctrl+C.
serve-already = O Tabuleiro já está aberto em { $url }
serve-first-teacher = Para criar a área do professor, abra este link. Ele vale uma vez, por 24 horas: { $url }
serve-press-enter = Aperte Enter para fechar.
teacher-link = Com o Tabuleiro aberto, entre neste link. Ele vale uma vez, por 24 horas.
teacher-none = ainda não há nenhum professor. Para criar um: tabuleiro teacher invite
teacher-which = diga qual professor: { $names }.
port-busy = a porta { $port } já está em uso. Se o Tabuleiro já estiver aberto, entre em http://127.0.0.1:{ $port }/. Se não, escolha outra porta: tabuleiro serve --port 0
port-refused = não consegui usar a porta { $port } ({ $cause }). Escolha outra com --port.
database-no-folder = não achei a sua pasta de dados. Diga onde guardar as partidas com --database ARQUIVO.
database-url = --database precisa ser um arquivo, ou um endereço como postgres://usuario@maquina/banco.
database-read-only = não tenho permissão para gravar em { $path }. Libere a gravação do arquivo e da pasta, ou escolha outro lugar.
database-damaged = o arquivo { $path } está danificado ou não é um banco de partidas. Não mexi nele. Volte a uma cópia com tabuleiro restore, ou escolha outro arquivo.
database-newer = { $path } foi gravado por uma versão mais nova do Tabuleiro. Não mexi nele. Atualize o Tabuleiro.
database-older = { $path } é de uma versão anterior do Tabuleiro. Copie-o com aquela versão, ou rode antes tabuleiro serve com esta.
database-foreign = { $path } é de outro programa. Não mexi nele. Escolha outro.
database-folder = { $path } é uma pasta. Diga o nome de um arquivo.
database-missing = não há um banco de partidas em { $path }.
database-not-empty = { $path } já tem conteúdo, e não vou gravar por cima. Escolha um arquivo novo, ou um banco vazio.
database-in-use = { $path } está em uso. Feche o Tabuleiro e tente de novo.
database-unreachable = não consegui entrar em { $path } ({ $cause }). Veja se o PostgreSQL está no ar, e confira o banco, o usuário e a senha.
database-other = não consegui usar { $path } ({ $cause }). Confira o caminho e o espaço no disco.
copy-done = { $games ->
        [0] Não havia nenhuma partida para copiar em
        [one] 1 partida copiada para
       *[other] { $games } partidas copiadas para
    } { $path }.
copy-replaced = O arquivo anterior ficou guardado em { $path }.

## A partida no terminal

play-welcome = Digite um lance, como { $game ->
        [peoes] e4
        [gato-e-rato] e1-d2
        [xadrez] e4 ou Cf3
       *[dama] c3-d4 ou c3xe5
    }. Para ver os comandos, digite “ajuda”.
play-legend = { $game ->
        [peoes] As maiúsculas são as brancas, e as minúsculas, as pretas.
        [gato-e-rato] O rato (brancas) é o, e os gatos (pretas) são x.
        [xadrez] As maiúsculas são as brancas, e as minúsculas, as pretas.
       *[dama] Brancas: o (pedra) e O (dama). Pretas: x (pedra) e X (dama).
    }
play-help =
    lances      mostra os lances já feitos
    regra N     mostra a regra de número N; sem N, lista todas
    virar       vira o tabuleiro
    dica        sugere um lance, contra o computador
    voltar      desfaz o seu último lance, contra o computador
    empate      propõe ou pede o empate
    desistir    entrega a partida
    revanche    começa outra, com as cores trocadas
    sair        fecha o jogo
play-practice-only = Só dá para pedir dica ou voltar um lance contra o computador.
play-missed = Dava para comer: { $route }.
play-huff = Para assoprar, digite { $moves }.
play-offer = O outro lado aceita? Digite “sim” ou “não”.
play-declined = A partida continua.
play-claim = Dá para pedir o empate: digite “empate”.
play-score = Placar: { $white } { $score } { $black }
play-again = Digite “revanche” ou “sair”.
play-not-over = A revanche só começa depois que esta partida acabar.
play-no-moves = Ninguém jogou ainda.

## O que o computador acha

analysis =
    Melhor lance: { $best }
    Avaliação: { $score }
    Continuação, com profundidade { $depth }: { $line }
analysis-score =
    .cp = { $points } para quem joga
    .win = quem joga vence em { $moves ->
        [one] um lance
       *[other] { $moves } lances
    }
    .loss = quem joga perde em { $moves ->
        [one] um lance
       *[other] { $moves } lances
    }
decimal-mark = { "," }
bench-line = { $name }: { $nodes } posições, { $speed } milhões por segundo
tables-damaged = As tabelas de finais em { $path } estão danificadas. Elas estão sendo refeitas, o que leva alguns minutos.
tables-unwritten = Não foi possível gravar as tabelas de finais em { $path }: { $cause }
tables-no-folder = Este sistema não tem uma pasta para os seus dados, então não há onde guardar as tabelas.
