-- Format 2 adds tables and indexes and replaces views. It alters no table and rewrites no row, so it is quick, digests
-- stay, and a format-1 file can be read in place. A view keeps its columns, in their order. SQLite 3.37 reads all this.

PRAGMA user_version = 2;

-- Games ---------------------------------------------------------------------------------------------------------------

-- A name that starts with # is a template, such as #1,0|| for {B,A||C|D}. A number is a place in that player's list of
-- options, and an empty side is the player's one option without its braces. Those options have whole names.
CREATE VIEW _named_game AS
SELECT g.*,
       CASE WHEN g.name NOT GLOB '#*' THEN g.name
            WHEN g.name IS NOT NULL THEN '{'
               || CASE substr(g.name, 2, instr(g.name, '|') - 2)
                  WHEN '' THEN (SELECT substr(o.name, 2, length(o.name) - 2) FROM game o
                                WHERE o.id = json_extract(g.left_options, '$[0]'))
                  ELSE (SELECT group_concat(coalesce(o.name, '@' || lower(hex(o.key))), ',')
                        FROM json_each('[' || substr(g.name, 2, instr(g.name, '|') - 2) || ']') j
                             CROSS JOIN game o ON o.id = json_extract(g.left_options, '$[' || j.value || ']')) END
               || trim(g.name, '#,0123456789')
               || CASE ltrim(substr(g.name, instr(g.name, '|')), '|')
                  WHEN '' THEN (SELECT substr(o.name, 2, length(o.name) - 2) FROM game o
                                WHERE o.id = json_extract(g.right_options, '$[0]'))
                  ELSE (SELECT group_concat(coalesce(o.name, '@' || lower(hex(o.key))), ',')
                        FROM json_each('[' || ltrim(substr(g.name, instr(g.name, '|')), '|') || ']') j
                             CROSS JOIN game o ON o.id = json_extract(g.right_options, '$[' || j.value || ']')) END
               || '}' END AS whole_name
FROM game g;

DROP VIEW _game;
CREATE VIEW _game AS
SELECT id, '@' || lower(hex(key)) AS label, coalesce(whole_name, '@' || lower(hex(key))) AS name
FROM _named_game;

DROP VIEW games;
CREATE VIEW games AS
SELECT '@' || lower(hex(g.key))                                              AS label,
       coalesce(g.whole_name, '@' || lower(hex(g.key)))                      AS name,
       iif(g.kind = '', 'short', g.kind)                                     AS kind,
       p.outcome,
       p.birthday,
       g.positions,
       p.left_stop,
       p.right_stop,
       p.mean,
       p.temperature,
       p.all_small,
       p.self_negative,
       (SELECT name FROM _game WHERE id = g.atomic_weight_id)                AS atomic_weight,
       (SELECT name FROM _game WHERE id = g.reduced_id)                      AS reduced,
       (SELECT name FROM _game WHERE id = coalesce(g.onside_id, g.id))       AS onside,
       (SELECT name FROM _game WHERE id = coalesce(g.offside_id, g.id))      AS offside,
       g.kind <> 'loopy'                                                     AS canonical,
       (SELECT label FROM _game
        WHERE id = coalesce((SELECT class_id FROM game_class WHERE game_id = g.id), g.id)) AS class,
       g.day2_column,
       p.left_stop_value,
       p.right_stop_value,
       p.mean_value,
       p.temperature_value,
       g.key,
       g.number,
       g.ups,
       g.nimber,
       coalesce(g.whole_name, (
           -- "#7;" stands for game 7, and is replaced by its options until the text has 2,000 characters.
           WITH RECURSIVE spelled(text) AS (
               SELECT '#' || g.id || ';'
               UNION ALL
               SELECT replace(s.text, '#' || o.id || ';', CASE
                   WHEN o.name IS NOT NULL THEN coalesce(o.whole_name, '@' || lower(hex(o.key)))
                   WHEN o.kind NOT IN ('', 'short') OR length(s.text) > 2000 THEN '@' || lower(hex(o.key))
                   ELSE '{#' || replace(trim(o.left_options, '[]'), ',', ';,#')
                     || ';|#' || replace(trim(o.right_options, '[]'), ',', ';,#') || ';}' END)
               FROM spelled s JOIN _named_game o ON o.id = CAST(substr(s.text, instr(s.text, '#') + 1, 20) AS INTEGER)
               WHERE instr(s.text, '#') > 0
               LIMIT 5000)
           SELECT text FROM spelled WHERE instr(text, '#') = 0))                 AS form
FROM _named_game g JOIN profile p ON p.id = g.profile_id;

-- Companies -----------------------------------------------------------------------------------------------------------

DROP VIEW signature_outcomes;
CREATE VIEW signature_outcomes AS
SELECT s.play, s.company, s.label, s.name, coalesce(g.name, f.name) AS member, o.value AS outcome
FROM _signature s CROSS JOIN json_each('["' || replace(s.outcomes, ' ', '","') || '"]') o
                  LEFT JOIN _game g ON s.play = 'normal' AND g.id = json_extract(s.members, '$[' || o.key || ']')
                  LEFT JOIN _form f ON s.play = 'misere' AND f.id = json_extract(s.members, '$[' || o.key || ']')
WHERE s.outcomes <> '';

DROP VIEW escapes;
CREATE VIEW escapes AS
SELECT c.label AS company, e.label, e.name, a.name AS first, b.name AS second
FROM closure k JOIN _company c ON c.id = k.company_id, json_each(k.escape_sums) j
               JOIN _game e ON e.id = j.value
               JOIN _game a ON a.id = json_extract(k.escape_firsts, '$[' || j.key || ']')
               JOIN _game b ON b.id = json_extract(k.escape_seconds, '$[' || j.key || ']');

-- Censuses ------------------------------------------------------------------------------------------------------------

DROP VIEW figures;
CREATE VIEW figures AS
SELECT c.title AS census, f.name AS figure, f.value,
       CASE WHEN f.value = CAST(f.value AS NUMERIC) THEN CAST(f.value AS NUMERIC) END AS number
FROM census c JOIN figure f ON f.census_id = c.id;

-- Sums and tallies ----------------------------------------------------------------------------------------------------

-- A run of sums with consecutive numbers, as a JSON array of [onside, complexity, part, part, ...]. To keep the text
-- short, an onside is how far its id lies below game_id, and a complexity is how far it lies above the pack's. A sum
-- with another offside ends in minus that id. Table sum holds only what format 1 wrote.
CREATE TABLE sum_pack (
    id           INTEGER PRIMARY KEY,
    census_id    INTEGER NOT NULL REFERENCES census,
    first_number INTEGER NOT NULL,
    chunk        INTEGER NOT NULL,
    size         INTEGER NOT NULL,
    complexity   INTEGER NOT NULL,
    game_id      INTEGER NOT NULL,
    sums         TEXT    NOT NULL
) STRICT;

CREATE UNIQUE INDEX sum_pack_by_number ON sum_pack (census_id, first_number);

-- A bitmap index of the packs: bit i says that game 64 * block + i is the onside of one of the pack's sums, or the
-- offside of one that has another onside.
CREATE TABLE sum_side (
    census_id INTEGER NOT NULL REFERENCES census,
    block     INTEGER NOT NULL,
    pack_id   INTEGER NOT NULL,
    onsides   INTEGER NOT NULL,
    offsides  INTEGER NOT NULL,
    PRIMARY KEY (census_id, block, pack_id)
) STRICT, WITHOUT ROWID;

-- The chunks of an unfinished census whose tallies were added to its running totals, which are its rows of chunk_tally
-- with chunk -2. Each keeps the sum of the hashes of its tallies, and the sum of their weights.
CREATE TABLE folded_chunk (
    census_id  INTEGER NOT NULL REFERENCES census,
    number     INTEGER NOT NULL,
    tally_hash BLOB    NOT NULL,
    weight     TEXT    NOT NULL,
    PRIMARY KEY (census_id, number)
) STRICT, WITHOUT ROWID;

DROP VIEW sums;
CREATE VIEW sums AS
SELECT c.title                    AS census,
       (SELECT group_concat(p.name, ' + ') FROM json_each(s.parts) j CROSS JOIN _game p ON p.id = j.value) AS sum,
       json_array_length(s.parts) AS parts,
       onside.name                AS onside,
       offside.name               AS offside,
       onside.label               AS onside_label,
       offside.label              AS offside_label,
       s.number,
       s.complexity
FROM census c CROSS JOIN sum s ON s.census_id = c.id
              JOIN _game onside ON onside.id = s.onside_id
              JOIN _game offside ON offside.id = s.offside_id
UNION ALL
SELECT c.title,
       (SELECT group_concat(p.name, ' + ') FROM json_each(s.value) j CROSS JOIN _game p ON p.id = j.value WHERE j.key > 1),
       json_array_length(s.value) - 2 - (offside.id <> onside.id),
       onside.name,
       offside.name,
       onside.label,
       offside.label,
       k.first_number + s.key,
       k.complexity + json_extract(s.value, '$[1]')
FROM census c CROSS JOIN sum_pack k ON k.census_id = c.id
              CROSS JOIN json_each(k.sums) s
              CROSS JOIN _game onside ON onside.id = k.game_id - json_extract(s.value, '$[0]')
              CROSS JOIN _game offside ON offside.id = coalesce(nullif(max(0, -json_extract(s.value, '$[#-1]')), 0), onside.id);

DROP VIEW sum_parts;
CREATE VIEW sum_parts AS
SELECT c.title AS census, s.number, j.key + 1 AS place, p.label, p.name
FROM census c CROSS JOIN sum s ON s.census_id = c.id, json_each(s.parts) j JOIN _game p ON p.id = j.value
UNION ALL
SELECT c.title, k.first_number + s.key, j.key - 1, p.label, p.name
FROM census c CROSS JOIN sum_pack k ON k.census_id = c.id
              CROSS JOIN json_each(k.sums) s
              CROSS JOIN json_each(s.value) j ON j.key > 1
              CROSS JOIN _game p ON p.id = j.value;

-- Provenance ----------------------------------------------------------------------------------------------------------

-- The files that results were received from, each by the digest that `info` gives for it.
CREATE TABLE source (
    id     INTEGER PRIMARY KEY,
    digest BLOB NOT NULL,
    file   TEXT NOT NULL
) STRICT;

-- A provenance is 'computed', 'received' or 'recomputed'. What has no row in these two tables is 'unrecorded'.
CREATE TABLE chunk_origin (
    census_id  INTEGER NOT NULL REFERENCES census,
    number     INTEGER NOT NULL,
    provenance TEXT    NOT NULL,
    source_id  INTEGER REFERENCES source,
    PRIMARY KEY (census_id, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE row_origin (
    shelf      TEXT    NOT NULL,
    first_id   INTEGER NOT NULL,
    last_id    INTEGER NOT NULL,
    provenance TEXT    NOT NULL,
    source_id  INTEGER REFERENCES source,
    PRIMARY KEY (shelf, last_id)
) STRICT, WITHOUT ROWID;

CREATE VIEW sources AS
SELECT DISTINCT lower(hex(digest)) AS digest, file
FROM source;

CREATE VIEW _row_origin AS
SELECT o.shelf, o.first_id, o.last_id, o.provenance, nullif(lower(hex(s.digest)), '') AS source
FROM row_origin o LEFT JOIN source s ON s.id = o.source_id;

DROP VIEW censuses;
CREATE VIEW censuses AS
SELECT c.title                                                              AS census,
       '@' || lower(hex(c.key))                                             AS label,
       c.name,
       c.parameters,
       c.method,
       c.program,
       c.digest IS NOT NULL                                                 AS complete,
       c.basis,
       (SELECT count(*) FROM chunk WHERE census_id = c.id)                  AS chunks_done,
       c.chunks,
       (SELECT total(cpu_millis) / 1000 FROM chunk WHERE census_id = c.id)  AS cpu_seconds,
       nullif(lower(hex(c.digest)), '')                                     AS digest,
       (SELECT CASE WHEN max(o.provenance = 'received') THEN 'received'
                    WHEN max(o.provenance IS NULL) THEN 'unrecorded'
                    WHEN max(o.provenance = 'recomputed') THEN 'recomputed'
                    ELSE 'computed' END
        FROM chunk k LEFT JOIN chunk_origin o USING (census_id, number) WHERE k.census_id = c.id) AS provenance,
       (SELECT group_concat(digest, ' ')
        FROM (SELECT DISTINCT lower(hex(digest)) AS digest FROM source
              WHERE id IN (SELECT source_id FROM chunk_origin WHERE census_id = c.id))) AS source
FROM census c;

DROP VIEW pieces;
CREATE VIEW pieces AS
SELECT p.ruleset, p.shape, p.size, v.label, v.name, i.outcome, i.mean, i.temperature, i.mean_value, i.temperature_value,
       coalesce(o.provenance, 'unrecorded') AS provenance, o.source
FROM piece p JOIN game g ON g.id = p.game_id JOIN profile i ON i.id = g.profile_id JOIN _game v ON v.id = p.game_id
             LEFT JOIN _row_origin o ON o.shelf = 'piece' AND p.id BETWEEN o.first_id AND o.last_id;

DROP VIEW heaps;
CREATE VIEW heaps AS
SELECT p.ruleset, p.size AS heap, g.nimber AS grundy, coalesce(o.provenance, 'unrecorded') AS provenance, o.source
FROM piece p JOIN game g ON g.id = p.game_id
             LEFT JOIN _row_origin o ON o.shelf = 'piece' AND p.id BETWEEN o.first_id AND o.last_id
WHERE p.ruleset = 'kayles' OR p.ruleset GLOB '[04].*';

-- Functions, names and tables -----------------------------------------------------------------------------------------

-- A user's function, a named text or truth value, or the words of a table. Its body names other objects by label, and
-- the lists of ids hold those objects. `incomplete` has a line for each reason why a set among them may lack members.
CREATE TABLE formula (
    id         INTEGER PRIMARY KEY,
    key        BLOB NOT NULL UNIQUE,
    head       TEXT NOT NULL,
    body       TEXT NOT NULL,
    incomplete TEXT NOT NULL,
    games      TEXT NOT NULL,
    companies  TEXT NOT NULL,
    forms      TEXT NOT NULL,
    form_sets  TEXT NOT NULL,
    rules      TEXT NOT NULL,
    formulas   TEXT NOT NULL
) STRICT;

-- The rows of one chunk of a table census. `cells` has every cell as text, row by row, and `kinds` a letter for each.
CREATE TABLE table_block (
    id        INTEGER PRIMARY KEY,
    key       BLOB    NOT NULL UNIQUE,
    number    INTEGER NOT NULL,
    headings  TEXT    NOT NULL,
    kinds     TEXT    NOT NULL,
    cells     TEXT    NOT NULL,
    games     TEXT    NOT NULL,
    companies TEXT    NOT NULL,
    forms     TEXT    NOT NULL
) STRICT;

DROP VIEW names;
CREATE VIEW names AS
SELECT n.name, 'game' AS kind, g.label, g.name AS value
FROM user_name n JOIN _game g ON n.shelf = 'game' AND g.id = n.object_id
UNION ALL
SELECT n.name, 'set', v.label, v.members
FROM user_name n JOIN company c ON n.shelf = 'company' AND c.id = n.object_id
                 JOIN companies v ON v.label = '@' || lower(hex(c.key))
UNION ALL
SELECT n.name,
       CASE WHEN f.head <> '' THEN 'function'
            WHEN f.body LIKE '"%' THEN 'text'
            WHEN f.body IN ('true', 'false') THEN 'truth'
            WHEN f.body LIKE '[%' OR f.companies <> '[]' THEN 'set'
            ELSE 'game' END,
       '@' || lower(hex(f.key)),
       CASE WHEN f.head <> '' THEN f.head || ' = ' ELSE '' END || f.body
FROM user_name n JOIN formula f ON n.shelf = 'formula' AND f.id = n.object_id;

CREATE VIEW _table_block AS
SELECT c.title, b.headings, b.kinds, b.cells, json_array_length(b.headings) AS width,
       sum(length(b.kinds)) OVER (PARTITION BY c.id ORDER BY b.number) - length(b.kinds) AS cells_before
FROM census c JOIN tally t ON t.census_id = c.id AND t.shelf = 'table_block'
              JOIN table_block b ON b.id = t.subject_id
WHERE c.name = 'table';

CREATE VIEW table_cells AS
SELECT b.title                                                AS census,
       (b.cells_before + j.key) / b.width + 1                 AS row,
       json_extract(b.headings, '$[' || (j.key % b.width) || ']') AS heading,
       j.value                                                AS value,
       CASE WHEN substr(b.kinds, j.key + 1, 1) <> 'g' OR j.value GLOB '*[^0-9/-]*' THEN NULL
            WHEN instr(j.value, '/') THEN CAST(j.value AS INTEGER) * 1.0 / substr(j.value, instr(j.value, '/') + 1)
            ELSE CAST(j.value AS INTEGER) END                 AS number
FROM _table_block b, json_each(b.cells) j;

-- Notes and sides -----------------------------------------------------------------------------------------------------

-- What users write about an object or a census. The shelf is the name of its table. A note outlasts a dropped census.
CREATE TABLE user_note (
    id    INTEGER PRIMARY KEY,
    shelf TEXT NOT NULL,
    key   BLOB NOT NULL,
    note  TEXT NOT NULL,
    UNIQUE (key, note)
) STRICT;

CREATE VIEW notes AS
SELECT '@' || lower(hex(n.key)) AS label,
       CASE n.shelf
           WHEN 'game' THEN (SELECT v.name FROM game g JOIN _game v ON v.id = g.id WHERE g.key = n.key)
           WHEN 'form' THEN (SELECT v.name FROM form f JOIN _form v ON v.id = f.id WHERE f.key = n.key)
           WHEN 'company' THEN (SELECT v.members FROM company c JOIN _company v ON v.id = c.id WHERE c.key = n.key)
           WHEN 'census' THEN (SELECT 'census ' || title FROM census WHERE key = n.key)
       END                      AS name,
       n.note
FROM user_note n
ORDER BY n.id;

-- Equal sides with no canonical form count as one. The example is the shortest with the side as its onside, if any has.
CREATE VIEW sides AS
WITH counted AS (
    SELECT t.census_id, t.name AS reading, t.count, t.example,
           coalesce((SELECT class_id FROM game_class WHERE game_id = t.subject_id), t.subject_id) AS side_id
    FROM census c CROSS JOIN tally t ON t.census_id = c.id
    WHERE c.name = 'regions' AND t.name IN ('onside', 'offside') AND t.shelf = 'game'),
readings AS (
    SELECT census_id, side_id, reading,
           CASE WHEN max(length(count)) < 19 THEN sum(CASE WHEN length(count) < 19 THEN CAST(count AS INTEGER) END)
                WHEN count(*) = 1 THEN max(count) ELSE total(count) END AS regions,
           substr(min(printf('%05d', length(example)) || example), 6) AS example
    FROM counted GROUP BY census_id, side_id, reading),
merged AS (
    SELECT census_id, side_id,
           coalesce(max(regions) FILTER (WHERE reading = 'onside'), 0)  AS as_onside,
           coalesce(max(regions) FILTER (WHERE reading = 'offside'), 0) AS as_offside,
           coalesce(max(example) FILTER (WHERE reading = 'onside'), max(example)) AS example
    FROM readings GROUP BY census_id, side_id)
SELECT c.title AS census, g.label, g.name, length(m.example) - length(replace(m.example, ':', '')) AS positions,
       m.as_onside, m.as_offside, m.example
FROM merged m JOIN census c ON c.id = m.census_id JOIN _game g ON g.id = m.side_id;

-- Shapes and verdicts -------------------------------------------------------------------------------------------------

-- A loopy stopper that is filed under its shape. Stoppers of one shape have the same invariant and the same degree.
-- Both columns are hashes.
CREATE TABLE shaped (
    id        INTEGER PRIMARY KEY,
    key       BLOB    NOT NULL UNIQUE,
    game_id   INTEGER NOT NULL REFERENCES game,
    invariant INTEGER NOT NULL,
    degree    INTEGER NOT NULL
) STRICT;

CREATE INDEX shaped_by_invariant ON shaped (invariant);
CREATE INDEX shaped_by_game ON shaped (game_id);

-- A shape has no canonical form. It is led by its simplest filed member: fewest positions, and then least key.
CREATE TABLE shape_member (
    game_id   INTEGER PRIMARY KEY REFERENCES game,
    leader_id INTEGER NOT NULL REFERENCES game
) STRICT;

CREATE VIEW shapes AS
SELECT n.label, n.name, g.positions, count(*) AS members
FROM shape_member m JOIN game g ON g.id = m.leader_id JOIN _game n ON n.id = g.id
GROUP BY m.leader_id;

CREATE VIEW shape_members AS
SELECT g.label, g.name, s.label AS shape_label, s.name AS shape
FROM shape_member m JOIN _game g ON g.id = m.game_id JOIN _game s ON s.id = m.leader_id;

-- A verdict's example is its sum, as labels, or else a reason for each reading. The parts are tallied too.
CREATE VIEW verdicts AS
SELECT c.title                               AS census,
       c.parameters LIKE '% --any-short'     AS any_short,
       g.label,
       g.name                                AS side,
       t.name                                AS verdict,
       CASE t.name WHEN 'written' THEN
           (SELECT group_concat(n.name, ' + ')
            FROM json_each('["' || replace(t.example, ' + ', '","') || '"]') j
                 CROSS JOIN tally p ON p.census_id = c.id AND p.name = 'part' AND p.shelf = 'game'
                 CROSS JOIN _game n ON n.id = p.subject_id
            WHERE n.label = j.value) END     AS sum,
       iif(t.name = 'written', length(t.example) - length(replace(t.example, '@', '')), NULL) AS parts,
       iif(t.name = 'written', NULL, nullif(substr(t.example, 1, instr(t.example, '/') - 1), '')) AS onside_reason,
       iif(t.name = 'written', NULL, nullif(substr(t.example, instr(t.example, '/') + 1), ''))    AS offside_reason
FROM census c CROSS JOIN tally t ON t.census_id = c.id AND t.name IN ('written', 'never', 'undecided') AND t.shelf = 'game'
              JOIN _game g ON g.id = t.subject_id
WHERE c.name = 'verdicts';

-- Rules ---------------------------------------------------------------------------------------------------------------

-- A rule file or move graph in normal form. Its label is the ruleset of its pieces.
CREATE TABLE rules (
    id   INTEGER PRIMARY KEY,
    key  BLOB NOT NULL UNIQUE,
    kind TEXT NOT NULL,
    text TEXT NOT NULL
) STRICT;

CREATE TABLE rule_name (
    name     TEXT PRIMARY KEY,
    rules_id INTEGER NOT NULL REFERENCES rules
) STRICT, WITHOUT ROWID;

CREATE VIEW rulesets AS
SELECT n.name, '@' || lower(hex(r.key)) AS label, r.kind,
       (SELECT count(*) FROM piece WHERE ruleset = '@' || lower(hex(r.key))) AS pieces,
       r.text AS rules
FROM rules r LEFT JOIN rule_name n ON n.rules_id = r.id;

-- Proved outcomes -----------------------------------------------------------------------------------------------------

-- Whether Left, moving first, wins a sum of pieces and a short game. The ruleset is that of the first piece.
CREATE TABLE proved_outcome (
    id        INTEGER PRIMARY KEY,
    key       BLOB    NOT NULL UNIQUE,
    ruleset   TEXT    NOT NULL,
    pieces    TEXT    NOT NULL,
    game_id   INTEGER NOT NULL REFERENCES game,
    left_wins INTEGER NOT NULL
) STRICT;

CREATE INDEX proved_outcome_by_ruleset ON proved_outcome (ruleset);

-- A stopped search whose table is in a file beside the database. Only a file that starts with the token is believed.
CREATE TABLE saved_search (
    question   BLOB    PRIMARY KEY,
    token      INTEGER NOT NULL,
    program    TEXT    NOT NULL,
    provenance TEXT    NOT NULL,
    source_id  INTEGER REFERENCES source
) STRICT, WITHOUT ROWID;

CREATE VIEW outcomes AS
SELECT p.ruleset, ltrim(p.pieces, '+') AS pieces, v.name AS plus, iif(p.left_wins, 'L', 'R') AS left_first,
       coalesce(o.provenance, 'unrecorded') AS provenance, o.source
FROM proved_outcome p JOIN _game v ON v.id = p.game_id
     LEFT JOIN _row_origin o ON o.shelf = 'proved_outcome' AND p.id BETWEEN o.first_id AND o.last_id;

-- Misère play ---------------------------------------------------------------------------------------------------------

-- A monoid with its P-portion, once up to isomorphism. The names are those of its elements, by number from 0.
CREATE TABLE monoid (
    id           INTEGER PRIMARY KEY,
    key          BLOB    NOT NULL UNIQUE,
    size         INTEGER NOT NULL,
    p_positions  INTEGER NOT NULL,
    generators   INTEGER NOT NULL,
    idempotents  INTEGER NOT NULL,
    presentation TEXT    NOT NULL,
    p_portion    TEXT    NOT NULL,
    names        TEXT    NOT NULL
) STRICT;

-- Of a ruleset or of a set of forms. The elements are those of heaps 1, 2, and so on, by number.
CREATE TABLE quotient (
    id          INTEGER PRIMARY KEY,
    key         BLOB    NOT NULL UNIQUE,
    ruleset     TEXT,
    form_set_id INTEGER REFERENCES form_set,
    heaps       INTEGER NOT NULL,
    monoid_id   INTEGER NOT NULL REFERENCES monoid,
    solved      INTEGER NOT NULL,
    period      INTEGER,
    preperiod   INTEGER,
    elements    TEXT    NOT NULL
) STRICT;

CREATE INDEX quotient_by_game ON quotient (ruleset, heaps);
CREATE INDEX quotient_by_monoid ON quotient (monoid_id);

CREATE TABLE canonical_form (
    id       INTEGER PRIMARY KEY,
    key      BLOB    NOT NULL UNIQUE,
    universe TEXT    NOT NULL,
    form_id  INTEGER NOT NULL REFERENCES form,
    genus    TEXT
) STRICT;

CREATE VIEW monoids AS
SELECT '@' || lower(hex(key)) AS label, size AS "order", p_positions, generators, idempotents,
       presentation AS monoid, p_portion
FROM monoid;

CREATE VIEW _quotient AS
SELECT q.id, coalesce(q.ruleset, '@' || lower(hex(s.key))) AS ruleset, q.heaps,
       iif(q.solved, 'solved', 'partial') AS state, m.size AS "order", m.p_positions, q.period, q.preperiod,
       '@' || lower(hex(m.key)) AS label
FROM quotient q JOIN monoid m ON m.id = q.monoid_id LEFT JOIN form_set s ON s.id = q.form_set_id;

CREATE VIEW quotients AS
SELECT ruleset, heaps, state, "order", p_positions, period, preperiod, label FROM _quotient;

CREATE VIEW quotient_values AS
SELECT v.ruleset, v.heaps, e.key + 1 AS heap, CAST(json_extract(m.names, '$[' || e.value || ']') AS TEXT) AS element
FROM quotient q JOIN _quotient v ON v.id = q.id JOIN monoid m ON m.id = q.monoid_id, json_each(q.elements) e;

CREATE VIEW census_quotients AS
SELECT n.title AS census, q.ruleset, q.heaps, t.name AS state, q."order", q.p_positions, q.period, q.preperiod, q.label,
       t.example AS reason
FROM census n JOIN tally t ON t.census_id = n.id AND t.shelf = 'quotient' AND t.name <> 'growth'
              JOIN _quotient q ON q.id = t.subject_id;

CREATE VIEW canonical_forms AS
SELECT c.universe, n.label, n.name, f.outcome, f.birthday, c.genus
FROM canonical_form c JOIN form f ON f.id = c.form_id JOIN _form n ON n.id = f.id;
