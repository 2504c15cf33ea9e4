//! The servers that statements are checked against, and how they differ.

use serde::Deserialize;

/// The server that a workspace runs on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize, clap::ValueEnum)]
pub enum Target {
    #[default]
    #[serde(rename = "cassandra-5.0")]
    #[value(name = "cassandra-5.0")]
    Cassandra50,
    #[serde(rename = "cassandra-4.1")]
    #[value(name = "cassandra-4.1")]
    Cassandra41,
    #[serde(rename = "scylla")]
    Scylla,
    #[serde(rename = "keyspaces")]
    Keyspaces,
}

impl Target {
    /// What a message calls the server.
    pub fn product(self) -> &'static str {
        match self {
            Self::Cassandra50 => "Cassandra 5.0",
            Self::Cassandra41 => "Cassandra 4.1",
            Self::Scylla => "ScyllaDB",
            Self::Keyspaces => "Amazon Keyspaces",
        }
    }

    /// The value of `target` that selects it.
    pub fn name(self) -> String {
        let value = clap::ValueEnum::to_possible_value(&self);
        value.map(|value| value.get_name().to_owned()).unwrap_or_default()
    }
}

/// What a `CREATE INDEX` without `USING` makes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DefaultIndex {
    #[default]
    Legacy,
    Sai,
}

/// Everything about the server that changes a verdict.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Dialect {
    pub target: Target,
    /// Until the user names a target, another product's syntax may be right, so it is only a warning.
    pub target_is_set: bool,
    pub default_index: DefaultIndex,
}

impl Dialect {
    /// Whether the target has the feature.
    pub fn has(self, feature: Feature) -> bool {
        feature.row().targets.contains(&self.target)
    }

    /// The most partition keys, or clustering keys, that IN lists may multiply out to.
    pub fn most_listed_keys(self) -> Option<u64> {
        matches!(self.target, Target::Scylla | Target::Keyspaces).then_some(100)
    }

    /// The most statements in a logged or an unlogged batch.
    pub fn most_batch_members(self, is_logged: bool) -> Option<usize> {
        (self.target == Target::Keyspaces).then_some(if is_logged { 100 } else { 30 })
    }

    /// Whether the target is one whose verdicts are checked against a real server.
    fn is_cassandra(self) -> bool {
        matches!(self.target, Target::Cassandra50 | Target::Cassandra41)
    }

    /// Whether using the feature is an error. The user must have named the target, and what we know
    /// of another product only from its manual never adds one.
    pub fn surely_lacks(self, feature: Feature) -> bool {
        self.target_is_set
            && !self.has(feature)
            && (self.is_cassandra() || !Self::default().has(feature))
    }
}

/// One row of the table of differences.
pub struct FeatureRow {
    /// What a message calls the feature.
    pub name: &'static str,
    /// Whose it is: "ScyllaDB", "Cassandra 5.0".
    pub owner: &'static str,
    pub targets: &'static [Target],
}

macro_rules! features {
    ($($feature:ident: $name:literal, $owner:literal, [$($target:ident),*];)*) => {
        /// Syntax or behaviour that only some servers have.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Feature { $($feature),* }

        impl Feature {
            pub fn row(self) -> FeatureRow {
                match self {
                    $(Self::$feature => FeatureRow {
                        name: $name,
                        owner: $owner,
                        targets: &[$(Target::$target),*],
                    }),*
                }
            }
        }
    };
}

features! {
    // Cassandra has it, and some other product does not.
    Roles: "statements about roles and permissions", "Cassandra", [Cassandra50, Cassandra41, Scylla];
    GroupBy: "`GROUP BY`", "Cassandra", [Cassandra50, Cassandra41, Scylla];
    Distinct: "`SELECT DISTINCT`", "Cassandra", [Cassandra50, Cassandra41, Scylla];
    DistinctByStatic: "`SELECT DISTINCT` that restricts a static column", "Cassandra", [Cassandra50, Cassandra41];
    PartitionLimit: "`PER PARTITION LIMIT`", "Cassandra", [Cassandra50, Cassandra41, Scylla];
    Indexes: "secondary indexes", "Cassandra", [Cassandra50, Cassandra41, Scylla];
    Sasi: "SASI indexes", "Cassandra", [Cassandra50, Cassandra41];
    Views: "materialized views", "Cassandra", [Cassandra50, Cassandra41, Scylla];
    UserFunctions: "user-defined functions and aggregates", "Cassandra", [Cassandra50, Cassandra41, Scylla];
    Triggers: "triggers", "Cassandra", [Cassandra50, Cassandra41];
    AlterType: "`ALTER TYPE`", "Cassandra", [Cassandra50, Cassandra41, Scylla];
    Truncate: "`TRUNCATE`", "Cassandra", [Cassandra50, Cassandra41, Scylla];
    BigintTokens: "tokens that are always a `bigint`", "Cassandra", [Cassandra50, Cassandra41, Scylla];
    ExpiryEndsIn2038: "no expiry after January 2038", "Cassandra", [Cassandra50, Cassandra41];
    MonthOfDate: "a function that finds a date's month", "Cassandra", [Cassandra50, Cassandra41];

    // New in 5.0.
    NearestNeighbours: "`ORDER BY … ANN OF`", "Cassandra 5.0", [Cassandra50, Scylla];
    ElementTimestamps: "`writetime` or `ttl` of an element or a field", "Cassandra 5.0", [Cassandra50, Scylla];
    CidrAccess: "access by CIDR group", "Cassandra 5.0", [Cassandra50];
    Identities: "a certificate identity", "Cassandra 5.0", [Cassandra50];
    BackupOptions: "a table's own backup setting", "Cassandra 5.0", [Cassandra50];
    UnifiedCompaction: "unified compaction", "Cassandra 5.0", [Cassandra50];
    UsingWithoutCustom: "`USING` without `CUSTOM`", "Cassandra 5.0", [Cassandra50, Scylla];
    UnsetBloomChance: "-1 as a Bloom filter's chance", "Cassandra 5.0", [Cassandra50, Scylla, Keyspaces];
    IndexGroups: "several indexes in one read", "Cassandra 5.0", [Cassandra50, Scylla, Keyspaces];
    VirtualTablesFilter: "filtering a virtual table freely", "Cassandra 5.0", [Cassandra50, Scylla, Keyspaces];
    FilterBuiltFirst: "checking the filter of a read that matches nothing", "Cassandra 5.0", [Cassandra50, Scylla, Keyspaces];
    Vectors: "the `vector` type", "Cassandra 5.0", [Cassandra50, Scylla];
    Masking: "column masking", "Cassandra 5.0", [Cassandra50];
    Sai: "an SAI index", "Cassandra 5.0", [Cassandra50];
    SnakeCaseFunctions: "a function's name in snake case", "Cassandra 5.0", [Cassandra50];
    MathFunctions: "a mathematical function", "Cassandra 5.0", [Cassandra50];
    CollectionFunctions: "a function of collections", "Cassandra 5.0", [Cassandra50];
    CollectionCellMetadata: "`writetime` or `ttl` of a collection", "Cassandra 5.0", [Cassandra50, Scylla];
    InferredArguments: "a function that takes any type", "Cassandra 5.0", [Cassandra50, Scylla, Keyspaces];
    SaiName: "`sai` as the class of an index", "Cassandra 5.0", [Cassandra50, Scylla, Keyspaces];

    // Not in any target of Cassandra yet.
    Between: "`BETWEEN`", "Cassandra 6.0", [];
    NotIn: "`NOT IN`", "Cassandra 6.0", [Scylla];
    NotContains: "`NOT CONTAINS`", "Cassandra 6.0", [];
    CreateTableLike: "`CREATE TABLE … LIKE`", "Cassandra 6.0", [];
    CheckConstraint: "a `CHECK` constraint", "Cassandra 6.0", [];
    SelectOptions: "`WITH` after a query", "Cassandra 6.0", [];
    GeneratedPassword: "`GENERATED PASSWORD`", "Cassandra 6.0", [];
    ListSuperusers: "`LIST SUPERUSERS`", "Cassandra 6.0", [];
    Transactions: "`BEGIN TRANSACTION`", "Cassandra 6.0", [];
    SchemaAnnotations: "a comment or security label on the schema", "Cassandra 6.0", [];
    Cassandra6Options: "an option of Cassandra 6.0", "Cassandra 6.0", [];

    // Removed from Cassandra.
    SchemaKeyword: "`SCHEMA` as a word for `KEYSPACE`", "Cassandra 3.11", [Scylla, Keyspaces];
    DateTieredCompaction: "date-tiered compaction", "Cassandra before 5.0", [Cassandra41];
    OldCompressionOptions: "the old compression keys", "Cassandra before 5.0", [Cassandra41, Scylla, Keyspaces];
    ScriptedFunctions: "a function in a scripting language", "Cassandra before 5.0", [Cassandra41, Scylla];
    OtherScriptLanguages: "a function in another language than Java or JavaScript", "Cassandra before 4.1", [Scylla];
    BlobOverFrozenCollection: "a blob in place of a frozen collection", "Cassandra before 5.0", [Cassandra41, Scylla];
    RemovedOptions: "an option removed in 4.0", "Cassandra before 4.0", [Scylla, Keyspaces];
    OldTopologyStrategy: "the old topology strategy", "Cassandra before 4.0", [];
    OldTimeFunctions: "`dateOf` or `unixTimestampOf`", "Cassandra before 5.0", [Cassandra41, Scylla, Keyspaces];
    HiddenCompactColumns: "the hidden columns of a compact table", "Cassandra before 4.0", [];

    // ScyllaDB's own.
    UsingTimeout: "`USING TIMEOUT`", "ScyllaDB", [Scylla];
    LocalIndex: "a local index", "ScyllaDB", [Scylla];
    RowTtl: "a `TTL` column", "ScyllaDB", [Scylla];
    ReduceFunction: "`REDUCEFUNC`", "ScyllaDB", [Scylla];
    PruneView: "`PRUNE MATERIALIZED VIEW`", "ScyllaDB", [Scylla];
    ServiceLevels: "a service level", "ScyllaDB", [Scylla];
    DefaultReplication: "a keyspace without `replication`", "ScyllaDB", [Scylla];
    ImpliedViewKey: "a view that leaves its key columns unsaid", "ScyllaDB", [Scylla];
    ViewKeyFilter: "a view that tests the column that it adds to its key", "ScyllaDB", [Scylla];
    DropBesideView: "dropping a column that no view holds", "ScyllaDB", [Scylla];
    MutationFragments: "`MUTATION_FRAGMENTS`", "ScyllaDB", [Scylla];
    DescribePasswords: "`AND PASSWORDS`", "ScyllaDB", [Scylla];
    SelectWithoutTable: "`SELECT` without `FROM`", "ScyllaDB", [Scylla];
    ChangeColumnType: "changing a column's type", "ScyllaDB", [Scylla];
    ScyllaOptions: "an option of ScyllaDB", "ScyllaDB", [Scylla];
    LikeFilter: "`LIKE` without an index", "ScyllaDB", [Scylla];
    AnyElementFilter: "a filter on an element of a list or a frozen map", "ScyllaDB", [Scylla];
    TupleFilter: "a tuple relation as a filter", "ScyllaDB", [Scylla];
    RepeatedRestrictions: "several restrictions on one column", "ScyllaDB", [Scylla];
    NullMatchesNothing: "a comparison with null", "ScyllaDB", [Scylla];
    IndexWithIn: "an index beside `IN` on the partition key", "ScyllaDB", [Scylla];
    ClusteringScan: "a slice of every partition", "ScyllaDB", [Scylla];
    GlobalIndexes: "a global index", "ScyllaDB", [Scylla];
    MarkersInCollections: "a bind marker inside a collection", "ScyllaDB", [Scylla];
    ListElementSelection: "selecting an element of a list", "ScyllaDB", [Scylla];
    SubtractionUnderIf: "subtracting from a plain number under IF", "ScyllaDB", [Scylla];
    BypassCache: "`BYPASS CACHE`", "ScyllaDB", [Scylla];

    // Other products' own.
    ChangeTags: "adding or dropping `TAGS`", "Amazon Keyspaces", [Keyspaces];
    RestoreTable: "`RESTORE TABLE`", "Amazon Keyspaces", [Keyspaces];
    SearchIndex: "a search index", "DataStax Enterprise", [];
    RowLevelAccess: "row-level access control", "DataStax Enterprise", [];
    FunctionPurity: "`DETERMINISTIC` or `MONOTONIC`", "DataStax Enterprise", [];
    GraphLabels: "a graph label", "DataStax Enterprise", [];
    AnalyzerMatch: "the `:` operator", "DataStax Astra", [];
    CoveringIndex: "an index with `INCLUDE`", "YugabyteDB", [];
    EverywhereStrategy: "a copy on every node", "DataStax Enterprise and ScyllaDB", [Scylla];
    KeyspacesOptions: "an option of Amazon Keyspaces", "Amazon Keyspaces", [Keyspaces];
    DseOptions: "an option of DataStax", "DataStax Enterprise", [];
    YugabyteOptions: "an option of YugabyteDB", "YugabyteDB", [];

    // Cassandra's strictness and quirks. No manual says that another product shares them.
    StrictOptions: "refusing an unknown, repeated or ill-formed option", "Cassandra", [Cassandra50, Cassandra41];
    StrictFreezing: "refusing `frozen` in a signature, and its lack in a hint", "Cassandra", [Cassandra50, Cassandra41];
    IndexClassLimits: "the columns that SAI and SASI refuse", "Cassandra", [Cassandra50, Cassandra41];
    KnownSystemSchema: "the system keyspaces as `system.cql` gives them", "Cassandra", [Cassandra50, Cassandra41];
    DroppedColumnMemory: "holding a column that is added again to its old type", "Cassandra", [Cassandra50, Cassandra41];
    StockSwitches: "features that `cassandra.yaml` switches off", "Cassandra", [Cassandra50, Cassandra41];
    HiddenCompactKey: "hiding the key of a compact table", "Cassandra", [Cassandra50, Cassandra41];
    NoTupleAsUserType: "refusing to write a tuple as a user-defined type", "Cassandra", [Cassandra50, Cassandra41];
    OpaqueDescendingTypes: "not seeing through the type of a descending column", "Cassandra", [Cassandra50, Cassandra41];
    TwoTimeuuids: "an older `timeuuid` type, which is no `uuid`", "Cassandra", [Cassandra50, Cassandra41];
    BackwardMapSelectors: "misjudging which columns a selected map reads", "Cassandra", [Cassandra50, Cassandra41];
}
