## Pupils who move

school-menu = Lista da escola e virada do ano
    .closed = Esta turma não recebe alunos novos. Crie outra na área do professor.
    .archived = Turmas de anos anteriores
    .banner = Esta turma é de um ano que já acabou. Ninguém mais entra nela, e o histórico continua aqui.
school-list = Lista de várias turmas
    .how = Traga a lista da secretaria, com uma coluna de nomes e outra chamada Turma. Você vê o que muda antes de confirmar.
    .no-classes = Não achei a turma de todos os alunos. A lista precisa de uma coluna com o título Turma.
    .summary = Turmas novas: { $classes } · Alunos novos: { $added } · Mudaram de turma: { $moved } · Fora da lista: { $missing } · Sem mudança: { $same }
    .added = { $count ->
        [one] 1 aluno novo
       *[other] { $count } alunos novos
    }
    .moved = Parecem ter mudado de turma. Desmarque quem for outra criança com o mesmo nome.
    .missing = Não estão mais na lista. Marque quem deve sair da turma; o histórico fica guardado.
    .apply = Atualizar as turmas
pupil-classes = Mudar de turma
    .target = Turma
    .move = Mudar para esta
    .add = Pôr nesta também
    .enrol = Pôr nesta turma
    .remove = Tirar da turma
    .kept = As partidas, as lições e as presenças acompanham o aluno.
    .left = saiu em { $date }
    .former = Quem saiu da turma
    .namesake = Já há alguém com esse nome em { $class }. Se for a mesma criança, junte os dois cadastros; se não, mude um dos nomes.
    .elsewhere = Este aluno também está em { $class }, que é de outro professor. Ele precisa sair de lá primeiro.
pupil-merge = Juntar com um cadastro repetido
    .which = Quem é a mesma criança que { $name }?
    .compare = Comparar
    .record = Partidas: { $games } · Lições: { $lessons } · Exercícios de tarefas: { $exercises }
    .sure = Os dois viram um só, com o nome { $name } e com as turmas e o histórico de ambos. Não dá para separar depois.
    .yes = São a mesma criança
    .two-children = Os dois já jogaram um contra o outro, ou na mesma rodada ou torneio. Por isso não podem ser a mesma criança.
    .namesake = Em uma das turmas já há um terceiro aluno com esse nome. Mude o nome dele primeiro.
class-sharing = Dividir com um colega
    .how = O colega dá aula e vê os relatórios. Só o dono da turma apaga ou junta alunos.
    .nobody = Primeiro, convide outro professor na área do professor.
    .share = Dividir
    .stop = Parar de dividir
    .hand-over = Passar a turma
    .sure = A turma passa a ser de { $name }. Você continua vendo, mas só { $name } poderá devolvê-la.
    .taken = { $name } já tem uma turma com esse nome.
    .owner = Esta turma é de { $name }, que a divide com você.
    .only-owner = Só o dono da turma pode fazer isso.
year-title = Virar o ano
    .how = Cada turma fica guardada como está, com os seus relatórios, e os alunos seguem para uma turma nova. Duas turmas com o mesmo nome novo viram uma só.
    .sure = Virar o ano agora? Os códigos das turmas mudam, e quem for apagado não volta.
    .taken = O nome { $name } ficaria repetido. Nada foi mudado.
year-fate = No ano que vem
    .promote = Continua, com outro nome
    .keep = Não mexer nesta turma
    .end = Todos saem
    .name = Nome novo
    .leavers = Quem não vai com a turma
year-leavers = Os dados de quem sai: as turmas em que todos saem, os marcados acima e quem saiu durante o ano
    .archive = Guardar
    .erase = Apagar para sempre
sample = Turma de exemplo
    .create = Conhecer com uma turma de exemplo
    .banner = Esta é uma turma de exemplo. Os alunos e os resultados são inventados.
    .remove = Remover o exemplo
year-erased = { $count ->
        [one] Esta criança será apagada, com todo o histórico dela. Não dá para desfazer.
       *[other] Estas { $count } crianças serão apagadas, com todo o histórico delas. Não dá para desfazer.
    }
    .erase = Virar o ano e apagar
    .archive = Virar o ano e guardar
