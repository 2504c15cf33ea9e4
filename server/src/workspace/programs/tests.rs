//! Projects with CQL in their programs.

use crate::testing::Fixture;

const SCHEMA: &str = "//- schema.cql
CREATE TABLE t (k int, d int, v text, PRIMARY KEY ((k, d)));
";

fn project(files: &str) -> Fixture {
    Fixture::new(&format!("{SCHEMA}{files}"))
}

#[track_caller]
fn check(files: &str) {
    project(files).assert_marks();
}

/// The rules that a file breaks.
fn rules(fixture: &Fixture, name: &str) -> Vec<&'static str> {
    let file = fixture.snapshot().file_at(&fixture.folder.path().join(name));
    let diagnostics = file.into_iter().flat_map(|file| fixture.snapshot().diagnostics(file));
    diagnostics.map(|diagnostic| diagnostic.finding.rule.name).collect()
}

fn write(fixture: &mut Fixture, name: &str, text: &str) {
    let path = fixture.folder.path().join(name);
    std::fs::write(&path, text).unwrap();
    fixture.workspace.files_changed(&[path]);
    fixture.workspace.refresh();
}

#[test]
fn each_language_and_its_driver() {
    check(
        r#"//- a.go
import "github.com/gocql/gocql"
const q = "SELECT v\tFROM t " + `WHERE kk = ?`
//                                     ^^ error[unknown-column]
//- A.java
import org.springframework.data.cassandra.repository.Query;
interface A { @Query("SELECT v FROM t WHERE k = ?1") A f(); } // error[missing-partition-key]
//- a.py
from cassandra.cluster import Cluster
s.execute("SELECT v FROM t WHERE k = %s AND d = %s OR v = %s")
#                                                  ^^ error[sql-habit]
//- a.ts
import { Client } from 'cassandra-driver';
client.execute(`SELECT w FROM ${keyspace}.t WHERE k = ${k} AND d = ?`);
//                     ^ error[unknown-column]
//- a.rs
use scylla::Session;
fn f() { session.query_unpaged("SELEC v FROM t", ()); } // error[syntax-error]
"#,
    );
}

#[test]
fn constants_come_from_packages_and_imports() {
    check(
        r#"//- store/names.go
const table = "t"
//- keys/keys.go
const ByKey = " WHERE k = ?"
//- store/store.go
import ("github.com/gocql/gocql"; "example.com/app/keys")
var q = "SELECT v FROM " + table + keys.ByKey // error[missing-partition-key]
//- java/a/Names.java
public class Names { public static final String T = "t"; }
//- java/b/Base.java
class Base extends Root {}
//- java/b/Root.java
class Root { static final String WHERE = " WHERE k = ?"; }
//- java/b/B.java
import com.datastax.oss.driver.api.core.CqlSession;
import static a.Names.T;
class B extends Base { String q = "SELECT v FROM " + T + WHERE; } // error[missing-partition-key]
//- app/names/__init__.py
from .tables import T
//- app/names/tables.py
T = "t"
//- app/store.py
import cassandra
from app import names
q = f"SELECT v FROM {names.T} WHERE k = ?" # error[missing-partition-key]
//- web/names.js
module.exports = { T: 't' };
//- web/api/get.js
const cassandra = require('cassandra-driver');
const { T: table } = require('../names');
const q = `SELECT v FROM ${table} WHERE k = ?`; // error[missing-partition-key]
//- src/names.rs
pub const T: &str = "t";
//- src/db/mod.rs
use {scylla::Session, crate::names::{self, T}};
fn f() { run(format!("SELECT v FROM {T} WHERE k = ?")); } // error[missing-partition-key]
"#,
    );
}

#[test]
fn a_query_kept_in_another_package_is_checked_where_it_is_written() {
    check(
        r#"//- queries/queries.go
const Get = "SELECT w FROM t WHERE k = ? AND d = ?"
//                  ^ error[unknown-column]
const Base = "SELECT v FROM t WHERE k = ?"
const ForSomeoneElse = "SELECT w FROM t"
//- store/store.go
import ("github.com/gocql/gocql"; "example.com/app/queries")
func f() { s.Query(queries.Get); s.Query(queries.Base + " AND d = ?") }
"#,
    );
}

#[test]
fn other_databases_get_nothing() {
    check(
        r#"//- cass/session.go
import "github.com/gocql/gocql"
//- cass/queries.go
const q = "SELECT w FROM t" // error[unknown-column]
//- cass/mysql_store.go
const r = "SELECT w FROM t"
//- pg/db.go
import "database/sql"
func f() { db.Query("SELECT w FROM t") }
//- pg/queries.go
const q = "SELECT w FROM t"
//- both/both.go
import (
    "database/sql"
    "github.com/gocql/gocql"
)
func f(a *sql.DB, b *gocql.Session) {
    a.Query("SELECT w FROM t")
    b.Query("SELECT w FROM t") // error[unknown-column]
    g("SELECT w FROM t")
    g("SELECT w FROM t ALLOW FILTERING") // warning[unknown-column]
}
//- app/cass.py
import cassandra
//- app/report.py
from lib.db import connection
connection.execute("SELECT w FROM t")
//- lib/db.py
import psycopg2
"#,
    );
}

#[test]
fn a_comment_or_the_configuration_decides_either_way() {
    check(
        r#"//- a.go
// cql
const a = "SELECT w FROM t" // error[unknown-column]
const b = "SELECT w FROM t"
//- b/b.py
import cassandra
# not cql
s.execute("SELECT w FROM t")
s.execute("SELECT w FROM t")  # sql
# cql-analyzer: allow(allow-filtering)
s.execute("SELECT v FROM t WHERE v = 'a' ALLOW FILTERING")
s.execute("SELECT v FROM t WHERE v = 'a' ALLOW FILTERING") # warning[allow-filtering]
//- c.js
run(cql`SELECT w FROM t`); // error[unknown-column]
run(/* cql */ 'SELECT w FROM t'); // error[unknown-column]
//- included/a.rs
const Q: &str = "SELECT w FROM t"; // error[unknown-column]
//- excluded/a.py
import cassandra
s.execute("SELECT w FROM t")
//- cql-analyzer.toml
include = ["included/*.rs"]
exclude = ["excluded"]
"#,
    );
}

#[test]
fn what_is_not_sure_to_be_a_statement_gets_no_guess() {
    let fixture = project(
        r#"//- a.py
import cassandra
def f(day, tail):
    q = "SELECT v FROM t WHERE k = %s"
    if day:
        q += " AND d = %s"
    s.execute(q)
    s.execute("SELECT v FROM t WHERE k = %s " + tail)
    s.execute(f"SELECT v {tail} FROM ( t")
    note("UPDATE t SET v failed", "DELETE FROM t", "SELECT * FROM elsewhere")
    s.execute(f"CREATE TABLE {table} (a int PRIMARY KEY)")
def g(table):
    s.execute(f"SELECT b FROM {table} WHERE c = 1")
"#,
    );
    assert_eq!(rules(&fixture, "a.py"), [""; 0]);
}

#[test]
fn strings_define_tables_after_cql_files_and_tests_only_for_themselves() {
    check(
        r#"//- setup.py
import cassandra
s.execute("SELECT * FROM u WHERE b = 1 AND a = 1")
s.execute("CREATE TABLE u (a int PRIMARY KEY, b int)")
s.execute("SELECT * FROM u WHERE b = 1 AND a = 1")
s.execute("CREATE INDEX ON u (b)")
s.execute("CREATE TABLE IF NOT EXISTS t (other int PRIMARY KEY)")
//- test_u.py
import cassandra
s.execute("CREATE TABLE u (c int PRIMARY KEY)")
s.execute("SELECT c FROM u WHERE c = 1")
//- queries.cql
SELECT c FROM u WHERE a = 1; -- error[unknown-column]
SELECT other FROM t; -- error[unknown-column]
"#,
    );
}

#[test]
fn the_table_of_another_application_gives_no_error() {
    check(
        r#"//- one/package.json
//- one/schema.cql
CREATE TABLE u (a int PRIMARY KEY);
//- two/package.json
//- two/a.js
require('cassandra-driver');
client.execute('SELECT b FROM u'); // warning[unknown-column]: another application
client.execute('SELECT b FROM t'); // error[unknown-column]
"#,
    );
}

#[test]
fn a_changed_constant_or_import_is_followed() {
    let mut fixture = project(
        r#"//- names.go
const column = "v"
//- store.go
func f() { s.Query("SELECT " + column + " FROM t WHERE k = ? AND d = ?") }
"#,
    );
    write(&mut fixture, "names.go", r#"const column = "w""#);
    assert_eq!(rules(&fixture, "store.go"), [""; 0]);
    write(&mut fixture, "session.go", r#"import "github.com/gocql/gocql""#);
    assert_eq!(rules(&fixture, "store.go"), ["unknown-column"]);
    write(&mut fixture, "names.go", r#"const column = "v""#);
    assert_eq!(rules(&fixture, "store.go"), [""; 0]);
    write(&mut fixture, "schema.cql", "CREATE TABLE t (k int, d int, PRIMARY KEY (k, d));");
    assert_eq!(rules(&fixture, "store.go"), ["unknown-column"]);

    let session = fixture.folder.path().join("session.go");
    std::fs::remove_file(&session).unwrap();
    fixture.workspace.files_changed(&[session]);
    fixture.workspace.refresh();
    assert_eq!(rules(&fixture, "store.go"), [""; 0]);
}

#[test]
fn an_edit_checks_only_the_strings_that_it_changes() {
    let mut fixture = project(
        r#"//- a.py
import cassandra
s.execute("CREATE TABLE u (a int PRIMARY KEY)")
s.execute("SELECT w FROM t")
s.execute("SELECT $0a FROM u")
"#,
    );
    let (id, offset) = (fixture.cursor().0.id, fixture.cursor().1 as usize);
    fixture.workspace.edit(id, offset..offset, "b");
    let refresh = fixture.workspace.refresh();
    assert_eq!((refresh.statements_checked, refresh.schemas_built), (1, 0));
    fixture.workspace.edit(id, 0..0, "# more\n");
    let refresh = fixture.workspace.refresh();
    assert_eq!((refresh.statements_checked, refresh.schemas_built), (0, 0));

    let (snapshot, file) = (fixture.snapshot(), fixture.file("a.py"));
    let marked = snapshot.diagnostics(file).map(|it| file.slice(it.location.span));
    assert_eq!(marked.collect::<Vec<_>>(), ["w", "ba"]);
    assert!(snapshot.statement_at(file, 9).is_none());
}

#[test]
fn a_project_with_no_sign_of_cassandra_is_neither_parsed_nor_kept() {
    let fixture = Fixture::new(
        "//- a.py\nimport sqlite3\ns.execute('SELECT w FROM t')\n//- b.py\nq = 'SELECT w FROM t'",
    );
    assert_eq!(fixture.snapshot().files().count(), 0);
    let kept: Vec<_> = fixture.workspace.programs.of(0).map(|(_, it)| it.has_text()).collect();
    assert_eq!(kept, [false, false]);
}

#[test]
fn tests_keep_their_tables_and_their_expected_text_to_themselves() {
    check(
        r#"//- src/a.rs
use scylla::Session;
mod tests {
    fn f() { session.query("CREATE TABLE u (a int PRIMARY KEY)"); }
}
//- src/b.rs
use scylla::Session;
fn f() { session.query("SELECT b FROM u"); } // warning[unknown-table]
//- a_test.go
import "github.com/gocql/gocql"
var cases = []Case{{want: "SELECT w FROM t"}}
func f() {
    s.Query("SELECT b FROM made_by_a_helper")
    s.Query("SELECT w FROM t") // error[unknown-column]
}
"#,
    );
}

#[test]
fn a_hole_among_the_options_leaves_a_table_known() {
    check(
        r#"//- a.py
import cassandra
s.execute(f"CREATE KEYSPACE k WITH replication = {{{replication}}}")
s.execute("CREATE TABLE u (a int, b int, c int, PRIMARY KEY (a, b, c)) " + options)
s.execute(f"CREATE TABLE w (a int PRIMARY KEY, {columns})")
s.execute("SELECT * FROM u WHERE a = 1 ORDER BY b DESC, c ASC")
s.execute("SELECT d FROM u") # error[unknown-column]
s.execute("SELECT d FROM w")
s.execute(f'SELECT "{column}" FROM "{keyspace}"."{table}" WHERE a = %s + %s')
s.execute(f'SELECT "{column}" FROM u WHERE a = %s + %s')
"#,
    );
}

#[test]
fn code_out_of_sight_may_finish_a_statement() {
    check(
        r#"//- a.go
import "github.com/gocql/gocql"
func f() {
    s.Query(paged("SELECT v FROM t WHERE k = ?")) // warning[missing-partition-key]: may add to it
    s.Query(paged("SELECT w FROM t WHERE k = ?")) // warning[unknown-column]
    runQuery("SELECT v FROM t WHERE k = ?") // error[missing-partition-key]
    today("SELECT v FROM t WHERE k = ?")
    q := "SELECT v FROM t WHERE k = ?"
    finish(&q)
    s.Query(q)
}
func today(base string) { s.Query(base + " AND d = ?") }
"#,
    );
}

#[test]
fn an_imported_connection_is_for_the_database_of_its_module() {
    check(
        r#"//- db/wide.js
const cassandra = require('cassandra-driver');
//- db/tall.js
const { Pool } = require('pg');
//- routes/pg.js
const { Pool } = require('pg');
//- routes/both.js
const tall = require('../db/tall');
const client = require('../db/wide');
const names = require('../names');
tall.query('SELECT w FROM t');
client.execute(`SELECT w FROM ${names.table}`); // error[unknown-column]
//- names.js
export default { table: 't' };
"#,
    );
}

#[test]
fn signs_that_are_easy_to_misread() {
    check(
        r#"//- a.rs
fn f(s: &scylla::Session) {
    s.query_unpaged("SELECT w FROM t", ()); // error[unknown-column]
    sqlx::query_as::<_, Row>("SELECT w FROM t");
}
//- a.go
import ("github.com/gocql/gocql"; "example.com/ids/snowflake")
const q = "SELECT w FROM t" // error[unknown-column]
//- app/cass.py
import cassandra
spark.sql("SELECT w FROM t")
//- app/queries/all.py
GET = "SELECT w FROM t" # error[unknown-column]
//- app/api/get.py
from app.queries import all
def get(session): session.execute(all.GET)
//- Wide.java
import org.springframework.data.cassandra.repository.Query;
import app.NoSqlDao;
interface Wide { @Query("SELECT w FROM t") A f(); } // error[unknown-column]
//- Tall.java
import org.springframework.data.r2dbc.repository.Query;
interface Tall { @Query("SELECT w FROM t") A f(); }
"#,
    );
}

#[test]
fn every_flag_of_a_format_makes_a_hole() {
    check(
        r#"//- A.java
import com.datastax.Session;
class A { void f() { session.execute(String.format("SELECT v FROM t WHERE k = %,d AND d = %<d", 1)); } }
"#,
    );
}

#[test]
fn a_message_that_reads_like_a_statement_is_no_error() {
    check(
        r#"//- a.py
import cassandra
notify("SELECT nope FROM t") # warning[unknown-column]
TEXTS = {
    "help": "select a row from the list, then press enter",
    "query": "select nope from t", # error[unknown-column]
}
session.execute(TEXTS[name])
"#,
    );
}

#[test]
fn two_imports_on_one_line_both_count() {
    check(
        r#"//- schema.cql
        CREATE TABLE users (id int PRIMARY KEY, name text);
        //- a.js
        import {Client} from 'cassandra-driver'; import {Pool} from 'pg';
        new Pool().query("SELECT * FROM users WHERE name = $1");
        //- b.js
        const cassandra = require('cassandra-driver'), {Pool} = require('pg');
        new Pool().query("SELECT * FROM users WHERE name = $1");
        //- c.py
        import cassandra, psycopg2
        connection.execute("SELECT * FROM users u JOIN orders o ON o.user = u.id")"#,
    );
}

#[test]
fn a_member_that_a_subclass_overrides_is_a_hole() {
    check(
        r#"//- schema.cql
        CREATE TABLE users (id int PRIMARY KEY);
        //- store.py
import cassandra
class Store:
    TABLE = "users"
    def get(self): session.execute(f"SELECT v FROM {self.TABLE} LIMIT 1")
class Events(Store):
    TABLE = "events"
class Users:
    TABLE = "users"
    def get(self): session.execute(f"SELECT v FROM {self.TABLE} LIMIT 1")  # error[unknown-column]
"#,
    );
}

#[test]
fn what_a_program_migrates_is_not_undone_by_its_way_down() {
    check(
        r#"//- migrations/001_init.cql
        CREATE TABLE users (id int PRIMARY KEY, name text);
        //- migrations/002_email.js
        const cassandra = require('cassandra-driver');
        exports.up = async () => {
            await client.execute("ALTER TABLE users ADD email text");
            await client.execute("CREATE INDEX by_name ON users (name)");
        };
        exports.down = async () => {
            await client.execute("DROP INDEX by_name");
            await client.execute("ALTER TABLE users DROP email");
        };
        //- migrations/003_index.cql
        CREATE INDEX ON users (email); -- warning[unknown-column]
        //- queries.cql
        SELECT email FROM users WHERE id = 1 AND name = 'a';
        SELECT name FROM users WHERE id = 1 AND email = 'a';
        SELECT phone FROM users WHERE id = 1; -- error[unknown-column]"#,
    );
}

#[test]
fn a_column_that_a_program_drops_and_adds_again_has_its_new_type() {
    check(
        r#"//- setup.py
import cassandra
session.execute("CREATE TABLE users (id int PRIMARY KEY, name text)")
session.execute("ALTER TABLE users ADD photo text")
session.execute("ALTER TABLE users DROP photo")
session.execute("ALTER TABLE users ADD photo blob")
        //- queries.cql
        INSERT INTO users (id, photo) VALUES (1, 0x00);
        INSERT INTO users (id, avatar) VALUES (1, 0x00); -- error[unknown-column]"#,
    );
}

#[test]
fn a_language_is_known_by_its_extension_in_any_case() {
    check(
        r#"//- schema.cql
        CREATE TABLE users (id int PRIMARY KEY, name text);
        //- APP.PY
import cassandra
session.execute("SELECT nmae FROM users WHERE id = 1") # error[unknown-column]"#,
    );
}

#[test]
fn a_call_that_may_be_for_another_database_gives_no_error() {
    check(
        r#"//- schema.cql
        CREATE TABLE users (id uuid PRIMARY KEY, email text);
        //- db/open.go
package db
import "database/sql"
var DB *sql.DB
        //- api/users.go
package api
import "github.com/gocql/gocql"
func Remove(id gocql.UUID) {
    db.DB.Exec("DELETE FROM accounts WHERE id = $1", id)
    db.DB.Exec("DELETE FROM users WHERE email = ?") // warning[missing-partition-key]
    db.Session.Query("DELETE FROM users WHERE email = ?") // error[missing-partition-key]
}"#,
    );
}

#[test]
fn a_backfill_may_read_what_is_dropped_later() {
    check(
        r#"//- migrations/001_t.cql
        CREATE TABLE u (k int PRIMARY KEY, old text);
        //- migrations/002_copy.py
import cassandra
session.execute("SELECT old FROM u LIMIT 9")  # warning[unknown-column]
        //- migrations/003_drop.cql
        ALTER TABLE u DROP old;"#,
    );
}

#[test]
fn what_a_program_fills_in_later_is_not_judged() {
    check(
        r#"//- a.py
import cassandra
QUERY = "SELECT COLUMNS FROM t WHERE k = 1 AND d = 1"
session.execute(QUERY.replace("COLUMNS", wanted))
class Store:
    def __init__(self):
        self.keyspace = ""
    def get(self):
        session.execute(f"SELECT v FROM {self.keyspace}.t WHERE k = 1 AND d = 1")
//- b.py
import sqlalchemy
//- c.py
from cassandra.util import uuid_from_time
session.execute("SELECT * FROM a JOIN b ON a.id = b.id")
//- d.py
from cassandra.cluster import Cluster
session = Cluster().connect()
session.execute("SELECT * FROM a JOIN b ON a.id = b.id")  # error[sql-habit]"#,
    );
}

#[test]
fn an_index_that_its_program_drops_again_gives_no_error() {
    check(
        r#"//- a.py
import cassandra
session.execute("CREATE TABLE e (k int, c int, v int, PRIMARY KEY (k, c))")
session.execute("CREATE INDEX i ON e (v)")
session.execute("DROP INDEX i")
//- queries.cql
SELECT c FROM e WHERE k = 1 AND v = 1 ORDER BY c ALLOW FILTERING; -- warning[order-with-index]"#,
    );
}
