//! A statement with its values, which either database can run.

use sqlx::{Database, Encode, IntoArguments, SqlSafeStr, SqlStr, Type, query::Query};
use tabuleiro_classroom::{
    ChampionshipId, ClassId, EntrantId, GameId, LinkId, MaterialId, PollId, PupilId, ScoreSheetId,
    TaskId, TeacherId, TermId, TournamentId,
};
use tabuleiro_rules::Color;

#[derive(Clone, Debug)]
pub(crate) struct Statement {
    sql: SqlStr,
    values: Vec<Value>,
}

/// A bound parameter. PostgreSQL needs a type even for a null.
#[derive(Clone, Debug)]
pub(crate) enum Value {
    Text(Option<String>),
    Number(Option<i64>),
}

/// `sql!("SELECT … WHERE id = $1", id)`
macro_rules! sql {
    ($sql:expr $(, $value:expr)* $(,)?) => {
        $crate::statement::Statement::new($sql, vec![$($value.into()),*])
    };
}
pub(crate) use sql;

impl Statement {
    pub fn new(sql: impl SqlSafeStr, values: Vec<Value>) -> Self {
        Self { sql: sql.into_sql_str(), values }
    }

    pub fn query<'a, DB: Database>(&'a self) -> Query<'a, DB, DB::Arguments>
    where
        DB::Arguments: IntoArguments<DB>,
        Option<&'a str>: Encode<'a, DB> + Type<DB>,
        Option<i64>: Encode<'a, DB> + Type<DB>,
    {
        self.values.iter().fold(sqlx::query(self.sql.clone()), |query, value| match value {
            Value::Text(text) => query.bind(text.as_deref()),
            Value::Number(number) => query.bind(*number),
        })
    }
}

macro_rules! values {
    ($($kind:ty => $variant:ident($convert:expr),)*) => {$(
        impl From<$kind> for Value {
            fn from(value: $kind) -> Self {
                Some(value).into()
            }
        }

        impl From<Option<$kind>> for Value {
            fn from(value: Option<$kind>) -> Self {
                Self::$variant(value.map($convert))
            }
        }
    )*};
}

values! {
    String => Text(String::from),
    &str => Text(String::from),
    &ChampionshipId => Text(ChampionshipId::to_string),
    &EntrantId => Text(EntrantId::to_string),
    &LinkId => Text(LinkId::to_string),
    &ClassId => Text(ClassId::to_string),
    &GameId => Text(GameId::to_string),
    &MaterialId => Text(MaterialId::to_string),
    &PollId => Text(PollId::to_string),
    &ScoreSheetId => Text(ScoreSheetId::to_string),
    &TaskId => Text(TaskId::to_string),
    &PupilId => Text(PupilId::to_string),
    &TeacherId => Text(TeacherId::to_string),
    &TermId => Text(TermId::to_string),
    &TournamentId => Text(TournamentId::to_string),
    Color => Text(|side| side.to_string()),
    i64 => Number(i64::from),
    u32 => Number(i64::from),
    bool => Number(i64::from),
}
