//! Tokens, and the word that stands for each kind of token when the grammar reads it.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    pub kind: TokenKind,
    pub span: Span,
}

pub fn kinds(tokens: &[Token]) -> impl Iterator<Item = TokenKind> + Clone {
    tokens.iter().map(|token| token.kind)
}

macro_rules! token_kinds {
    (
        reserved { $($reserved:ident = $reserved_text:literal)* }
        unreserved { $($unreserved:ident = $unreserved_text:literal)* }
        other { $($(#[$doc:meta])* $other:ident = $other_text:literal)* }
    ) => {
        /// An unreserved keyword has its own kind even where it is used as a name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[repr(u8)]
        pub enum TokenKind { $($reserved,)* $($unreserved,)* $($(#[$doc])* $other,)* }

        impl TokenKind {
            pub const ALL: &[Self] = &[$(Self::$reserved,)* $(Self::$unreserved,)* $(Self::$other,)*];

            /// A keyword in capitals, a mark as it is written, or else an example of the kind.
            pub fn spelling(self) -> &'static str {
                const TEXTS: &[&str] = &[$($reserved_text,)* $($unreserved_text,)* $($other_text,)*];
                TEXTS[self as usize]
            }

            pub fn is_reserved(self) -> bool {
                matches!(self, $(Self::$reserved)|*)
            }

            pub fn is_keyword(self) -> bool {
                !matches!(self, $(Self::$other)|*)
            }
        }
    };
}

token_kinds! {
    reserved {
        Add="ADD" Allow="ALLOW" Alter="ALTER" And="AND" Apply="APPLY" Asc="ASC"
        Authorize="AUTHORIZE" Batch="BATCH" Begin="BEGIN" By="BY" Columnfamily="COLUMNFAMILY"
        Create="CREATE" Delete="DELETE" Desc="DESC" Describe="DESCRIBE" Drop="DROP"
        Entries="ENTRIES" Execute="EXECUTE" From="FROM" Full="FULL" Grant="GRANT" If="IF" In="IN"
        Index="INDEX" Insert="INSERT" Into="INTO" Is="IS" Keyspace="KEYSPACE" Limit="LIMIT"
        Materialized="MATERIALIZED" Modify="MODIFY" Norecursive="NORECURSIVE" Not="NOT" Null="NULL"
        Of="OF" On="ON" Or="OR" Order="ORDER" Primary="PRIMARY" Rename="RENAME" Revoke="REVOKE"
        Schema="SCHEMA" Select="SELECT" Set="SET" Table="TABLE" To="TO" Token="TOKEN"
        Truncate="TRUNCATE" Unlogged="UNLOGGED" Update="UPDATE" Use="USE" Using="USING" View="VIEW"
        Where="WHERE" With="WITH"
    }
    unreserved {
        Access="ACCESS" Aggregate="AGGREGATE" Aggregates="AGGREGATES" All="ALL" Ann="ANN" As="AS"
        Attach="ATTACH" Attached="ATTACHED" Between="BETWEEN" Bypass="BYPASS" Cache="CACHE"
        Called="CALLED" Capture="CAPTURE" Cast="CAST" Check="CHECK" Cidrs="CIDRS" Clear="CLEAR"
        Cls="CLS" Cluster="CLUSTER" Clustering="CLUSTERING" Columnfamilies="COLUMNFAMILIES"
        Comment="COMMENT" Commit="COMMIT" Compact="COMPACT" Consistency="CONSISTENCY"
        Contains="CONTAINS" Copy="COPY" Counter="COUNTER" Custom="CUSTOM" Datacenters="DATACENTERS"
        Debug="DEBUG" Default="DEFAULT" Detach="DETACH" Deterministic="DETERMINISTIC"
        Distinct="DISTINCT" Edge="EDGE" Effective="EFFECTIVE" Elapsed="ELAPSED" Exists="EXISTS"
        Exit="EXIT" Expand="EXPAND" Filtering="FILTERING" Finalfunc="FINALFUNC" Frozen="FROZEN"
        Function="FUNCTION" Functions="FUNCTIONS" Generated="GENERATED" Group="GROUP"
        Hashed="HASHED" Help="HELP" History="HISTORY" Identity="IDENTITY" Initcond="INITCOND"
        Input="INPUT" Internals="INTERNALS" Json="JSON" Key="KEY" Keys="KEYS" Keyspaces="KEYSPACES"
        Label="LABEL" Language="LANGUAGE" Like="LIKE" List="LIST" Login="LOGIN" Map="MAP"
        Masked="MASKED" Mbean="MBEAN" Mbeans="MBEANS" Monotonic="MONOTONIC"
        Nosuperuser="NOSUPERUSER" Only="ONLY" Options="OPTIONS" Paging="PAGING"
        Partition="PARTITION" Password="PASSWORD" Per="PER" Permission="PERMISSION"
        Permissions="PERMISSIONS" Prune="PRUNE" Quit="QUIT" Rebuild="REBUILD"
        Reducefunc="REDUCEFUNC" Reload="RELOAD" Replace="REPLACE" Restore="RESTORE"
        Restrict="RESTRICT" Returns="RETURNS" Role="ROLE" Roles="ROLES" Rows="ROWS" Search="SEARCH"
        Security="SECURITY" SelectMasked="SELECT_MASKED" Serial="SERIAL" Service="SERVICE"
        ServiceLevel="SERVICE_LEVEL" ServiceLevels="SERVICE_LEVELS" Sfunc="SFUNC" Show="SHOW"
        Source="SOURCE" Static="STATIC" Stdin="STDIN" Stdout="STDOUT" Storage="STORAGE"
        Stype="STYPE" Superuser="SUPERUSER" Superusers="SUPERUSERS" Tables="TABLES" Tags="TAGS"
        Timeout="TIMEOUT" Timestamp="TIMESTAMP" Tracing="TRACING" Transaction="TRANSACTION"
        Trigger="TRIGGER" Ttl="TTL" Tuple="TUPLE" Type="TYPE" Types="TYPES" Unmask="UNMASK"
        Unrestrict="UNRESTRICT" Unset="UNSET" User="USER" Users="USERS" Values="VALUES"
        Vector="VECTOR" Vertex="VERTEX"
    }
    other {
        LeftParen="(" RightParen=")" LeftBracket="[" RightBracket="]" LeftBrace="{" RightBrace="}"
        Comma="," Semicolon=";" Colon=":" Dot="." Range=".." Question="?" Star="*" Slash="/"
        Percent="%" Plus="+" Minus="-" PlusEqual="+=" MinusEqual="-=" Equal="=" NotEqual="!="
        Less="<" LessOrEqual="<=" Greater=">" GreaterOrEqual=">=" ExprParen="expr("
        Identifier="a" QuotedName="\"\"" String="''" Integer="1" Float="1.0" Boolean="true"
        Duration="1h" Blob="0x" Uuid="00000000-0000-0000-0000-000000000000" Placeholder="$a"
        /// A string, quoted name or comment that runs to the end of the text.
        Unclosed="#"
        /// A character that CQL has no use for.
        Stray="#"
        LineComment="" BlockComment=""
        /// A template's own statement, such as `{% if x %}`.
        TemplateTag=""
    }
}

/// No keyword is longer, so a word fits two numbers.
const LONGEST_KEYWORD: usize = 16;

static WORDS: LazyLock<FxHashMap<(u64, u64), TokenKind>> = LazyLock::new(|| {
    use TokenKind::{Boolean, Float};
    let keywords = TokenKind::ALL.iter().filter(|kind| kind.is_keyword());
    let literals = [("true", Boolean), ("false", Boolean), ("nan", Float), ("infinity", Float)];
    (keywords.map(|&kind| (kind.spelling(), kind)).chain(literals))
        .map(|(word, kind)| (fold_case(word.as_bytes()), kind))
        .collect()
});

fn fold_case(word: &[u8]) -> (u64, u64) {
    let fold =
        |bytes: &[u8]| bytes.iter().fold(0, |folded, byte| folded << 8 | u64::from(byte | 0x20));
    let (start, end) = word.split_at(word.len().min(8));
    (fold(start), fold(end))
}

impl TokenKind {
    /// What a run of letters, digits and underscores is.
    pub fn of_word(word: &[u8]) -> Self {
        if word.len() > LONGEST_KEYWORD {
            return Self::Identifier;
        }
        WORDS.get(&fold_case(word)).copied().unwrap_or(Self::Identifier)
    }

    pub fn can_be_name(self) -> bool {
        matches!(self, Self::Identifier | Self::QuotedName | Self::Placeholder)
            || (self.is_keyword() && !self.is_reserved())
    }

    pub fn is_literal(self) -> bool {
        use TokenKind::*;
        matches!(self, String | Integer | Float | Boolean | Duration | Blob | Uuid)
    }

    /// Whether the grammar never sees it.
    pub fn is_trivia(self) -> bool {
        matches!(self, Self::LineComment | Self::BlockComment | Self::TemplateTag)
    }

    /// 1 for an opening bracket, -1 for a closing one. Angle brackets do not count.
    pub fn depth_change(self) -> i32 {
        match self {
            Self::LeftParen | Self::LeftBracket | Self::LeftBrace | Self::ExprParen => 1,
            Self::RightParen | Self::RightBracket | Self::RightBrace => -1,
            _ => 0,
        }
    }

    /// Whether it is a keyword only to another version or product.
    pub fn is_foreign(self) -> bool {
        use TokenKind::*;
        matches!(self, Attach | Attached | Between | Bypass | Cache | Check | Comment | Commit)
            || matches!(self, Detach | Deterministic | Edge | Effective | Generated | Label)
            || matches!(
                self,
                Monotonic | Prune | Rebuild | Reducefunc | Reload | Restore | Restrict
            )
            || matches!(self, Rows | Search | Security | Service | ServiceLevel | ServiceLevels)
            || matches!(self, Superusers | Tags | Timeout | Transaction | Unrestrict | Vertex)
    }

    /// Whether it starts a cqlsh command that ends with its line.
    pub fn starts_shell_command(self) -> bool {
        use TokenKind::*;
        matches!(self, Capture | Clear | Cls | Consistency | Debug | Elapsed | Exit | Expand | Help)
            || matches!(self, History | Login | Paging | Question | Quit | Serial | Show | Source)
            || self == Tracing
    }
}

/// From the first token to the last.
pub fn span_of(tokens: &[Token]) -> Span {
    tokens
        .first()
        .zip(tokens.last())
        .map_or(Span::default(), |(first, last)| first.span.to(last.span))
}
