data-title = Cópias e pen drive
    .names = Uma cópia tem os nomes e o histórico das crianças de todos os professores. Guarde-a como você guarda o diário de classe.
    .unlock = Continuar
    .locked = Digite a sua senha de novo em Cópias e pen drive.
    .postgres = Os dados estão em um servidor PostgreSQL. As cópias ficam com quem cuida dele.
password-again = A sua senha, de novo
copy-contents = { $classes } { $classes ->
        [0] turmas
        [one] turma
       *[other] turmas
    }, { $pupils } { $pupils ->
        [0] alunos
        [one] aluno
       *[other] alunos
    }, { $games } { $games ->
        [0] partidas
        [one] partida
       *[other] partidas
    }
    .dated = { $counts }, de { $date }
    .loss = Ficariam de fora: { $counts }, e o que tiver mudado em chamadas, lições, resultados e notas.
    .changes = Ficaria de fora o que mudou em turmas, chamadas, lições, resultados ou notas.
copy-save = Salvar uma cópia
    .how = Um arquivo com tudo, para guardar em outro lugar.
copy-open = Abrir uma cópia
    .how = O arquivo que você salvou
    .preview = Ver o que ela tem
    .older = Esta cópia não tem tudo o que há aqui agora.
    .effect = A cópia entra no lugar dos dados de agora, que ficam guardados por 30 dias para você poder desfazer. Quem foi apagado continua apagado. Se a sua conta não estiver na cópia, entre com a senha que valia nela.
    .yes = Abrir esta cópia
    .done = A cópia foi aberta, e os dados agora são os dela.
    .opening = Abrindo a cópia…
    .failed = A cópia não foi aberta, e os dados continuam como estavam. O disco pode estar cheio, ou outro programa pode estar usando os dados.
copy-refusal = Nada foi mudado.
    .damaged = Esse arquivo está danificado, ou não é uma cópia do Tabuleiro. { copy-refusal }
    .foreign = Esse arquivo é de outro programa. { copy-refusal }
    .newer = Essa cópia é de um Tabuleiro mais novo. Atualize este primeiro. { copy-refusal }
    .missing = Não há dados do Tabuleiro nesse lugar. { copy-refusal }
    .unread = Não consegui ler a cópia. { copy-refusal }
    .in-use = Há um Tabuleiro aberto com os dados dessa pasta. { copy-refusal }
    .read-only = Não tenho permissão para gravar nesse lugar. { copy-refusal }
    .occupied = Nessa pasta já há dados que este Tabuleiro não consegue abrir. Escolha outra. { copy-refusal }
    .unwritten = Não consegui gravar: o disco pode ter enchido ou sido retirado. Os dados que já existiam continuam inteiros.
copies-kept = Cópias automáticas
    .how = O Tabuleiro faz uma a cada dia de uso e guarda por 30 dias, em { $folder }.
    .daily = { $date }
    .migration = Antes da atualização de { $date }
    .undo = Desfazer a troca de { $date }
    .failed = A cópia automática de hoje não pôde ser feita. Veja se o disco está cheio.
pen-drive = Levar no pen drive
    .how = Grava o programa e os dados em uma pasta que abre em outro computador.
    .none = Não achei nenhum pen drive: coloque-o e recarregue a página, ou digite a pasta.
    .folder = Pen drive ou pasta
    .no-folder = Não achei essa pasta. Confira se o pen drive está no lugar.
    .bring = Trazer do pen drive
    .newer = O pen drive tem trabalho que não está neste computador.
    .replace = Gravar por cima
    .done = Pronto. Ejete o pen drive antes de tirá-lo. No outro computador, abra o Tabuleiro que está em { $folder }.
endgames = Finais de dama com cinco peças
    .how = Com eles, os níveis 9 e 10 jogam esses finais sem erro. O cálculo leva alguns minutos e é feito uma vez só.
    .build = Calcular os finais
    .building = Calculando. Pode continuar usando o Tabuleiro.
    .built = O computador já conhece esses finais.
    .failed = Não consegui gravar os finais. Veja se o disco está cheio.
recovery = Código de recuperação
    .missing = falta imprimir
    .why = Se você esquecer a senha, este código deixa criar outra.
    .replaces = O código anterior deixa de valer.
    .make = Criar e imprimir
    .keep = Imprima ou anote agora: este código não aparece de novo. Guarde-o longe dos alunos. Se esquecer a senha, abra a área do professor, toque em Esqueci a senha e digite-o.
    .use = Criar outra senha
    .wrong = Esse código não confere.
help-link = Ajuda
manual-title = Manual do professor
    .contents = Índice
    .version = Tabuleiro { $version }
    .update = Tabuleiro { $version } · Como atualizar
start-failure = O Tabuleiro não abriu
    .help = Se o arquivo de dados estiver danificado, mude o nome dele e abra o Tabuleiro de novo. Crie uma senha, e escolha uma das cópias automáticas em Cópias e pen drive.
