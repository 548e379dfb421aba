// Written from the Rust types by `UPDATE_TYPES=1 cargo test --lib page::types`.

declare namespace Engine {

type Action = { "key": string } | { "type": string } | "erase" | "clear" | "enter" | "escape" | { "press": Command } | { "open": string } | "refresh";

/**
 * Each has the name of the request that it answers. Other requests have no answer but the scene.
 */
type Answer = { "options": Array<OptionRow> } | { "read-list": ListAccount | null } | { "own-list": OwnList } | { "make-id": string } | { "stats": Array<StatsCard> } | { "export": string } | { "import": string } | { "solving": Solving } | { "sheet": string } | { "about": { rules: Array<[string, string]>, notices: string, } };

type Button = { command: Command, label: string, key: string | null,
/**
 * Whether it is on, if it is a switch.
 */
is_on: boolean | null, };

/**
 * One value that an option can have.
 */
type Choice = { value: string, label: string, };

/**
 * What a button does.
 */
type Command = "hint" | "coach" | "notes" | "give-up" | "yes" | "no" | "next" | "review" | "share" | "replay" | "today";

/**
 * A date from year 1 to 9999, as the number of days since 2026-12-25.
 */
type Day = string;

/**
 * A request, with all that the engine cannot find out for itself.
 */
type Envelope = { today: Day,
/**
 * A number that rises with time. It is text, since a JavaScript number cannot hold it.
 */
unique: string,
/**
 * The stored values that may have changed since the last request, or null for one that is gone.
 */
stored: { [key in string]: string | null }, request: Request, };

/**
 * How well a guess split the codes, beside the best guess.
 */
type Grade = "best" | "great" | "good" | "fair" | "spare" | "unrated";

type Hint = { stage: Stage, text: string,
/**
 * The clues that it is about, counted from 0.
 */
clues: Array<number>, uses_sum: boolean,
/**
 * The guess that it suggests.
 */
guess: string | null, };

/**
 * A key. Its tile has the best mark that its symbol has earned.
 */
type Key = {
/**
 * What it types.
 */
symbol: string, tile: Tile, };

/**
 * Which game.
 */
type Kind = "safe" | "words" | "riddle";

/**
 * What the clues leave at a point in a game.
 */
type Known = {
/**
 * `415 codes fit.`
 */
left: string,
/**
 * For each position, the symbols that are still possible.
 */
places: Array<string>, };

/**
 * A mark, and what it means.
 */
type Legend = { mark: Sign, meaning: string,
/**
 * The same, for a narrow screen.
 */
short: string, };

/**
 * How hard a word or a riddle is to be.
 */
type Level = "easy" | "medium" | "hard" | "any";

/**
 * What was found in a list.
 */
type ListAccount = { summary: string, words: string, skips: Array<string>, };

/**
 * The key of the game that this copy has at each place. A tab keeps it through a reload.
 */
type Memory = { [key in string]: string };

/**
 * One option, as it stands.
 */
type OptionRow = { setting: Setting,
/**
 * The game that it belongs to. The coach belongs to all.
 */
game: Kind | null, name: string, help: string, value: string,
/**
 * The value is always among them.
 */
choices: Array<Choice>, };

/**
 * How the guessing ended.
 */
type Outcome = "won" | "lost" | "gave-up";

/**
 * A teacher's list, as it is stored and as it is built into a copy of the page.
 */
type OwnList = { v: number, name: string, words: Array<string>, };

type Panel = { "review": Review } | { "share": string };

/**
 * What the game is waiting for.
 */
type Phase = "guessing" | "bonus" | "over";

type Reply = { answer: Answer | null,
/**
 * Why the request failed.
 */
error: string | null, scene: Scene | null, notices: Array<string>,
/**
 * What the tab is to keep for its next start.
 */
memory: Memory, writes: Array<Write>,
/**
 * The keys under which another tab would store the open game.
 */
watched: Array<string>, };

type Request = { "start": { link: string, list: OwnList | null, memory: Memory | null, } } | { "act": Action } | { "refused": Array<string> } | "check-stored" | "options" | { "change": { setting: Setting, value: string, } } | { "read-list": { name: string, encoding: string | null, } } | "play-list" | "own-list" | { "make-id": { game: Kind, code: string, } } | "stats" | "export" | "import" | { "solve-step": SolveStep } | "solving" | { "sheet": { kind: string, level: Level, count: number, } } | "about";

type Review = { turns: Array<Turn>,
/**
 * When the code was certain, the par, and what the counts rest on.
 */
summary: Array<string>,
/**
 * A riddle's worked answer.
 */
steps: Array<string>, };

type RowView = {
/**
 * A clue's number, or `yes` or `no` for an answer.
 */
label: string, tiles: Array<Tile>,
/**
 * The two counts, where they are the whole reply.
 */
score: Score | null,
/**
 * A riddle's clue, or why a try at it is wrong.
 */
remark: string | null,
/**
 * It earned no score: it is a try at a riddle, or an answer in the bonus round.
 */
is_try: boolean,
/**
 * It is the code, or the word.
 */
is_right: boolean,
/**
 * The row, for a screen reader.
 */
spoken: string, };

type Scene = { view: View,
/**
 * The link that leads back to exactly this game.
 */
link: string,
/**
 * The link to show. Today's daily has no date in it, so that a bookmark stays current.
 */
address: string,
/**
 * The link that gives a friend the same puzzle.
 */
invitation: string,
/**
 * Why the last action was refused.
 */
alert: string | null,
/**
 * The question that the buttons answer.
 */
question: string | null,
/**
 * What typing does, while it takes notes.
 */
noting: string | null,
/**
 * That there is a newer daily than this one, or that another game was waiting.
 */
news: string | null, hint: Hint | null, known: Known | null, warning: string | null, buttons: Array<Button>,
/**
 * What the last action opens over the game.
 */
panel: Panel | null, };

/**
 * The two counts that a guess earns.
 */
type Score = { exact: number, misplaced: number, };

type Setting = "level" | "list" | "clues" | "bonus" | "rules" | "length" | "symbols" | "sum" | "repeats" | "riddle-kind" | "riddle-level" | "coach";

/**
 * A [`Mark`], as it goes to the page.
 */
type Sign = "x" | "o" | "_";

/**
 * What the player has entered for one game.
 */
type SolveForm = {
/**
 * A safe's sum or a word's length, as it was typed.
 */
number: string, list: string,
/**
 * Each as `GUESS=REPLY`.
 */
clues: Array<string>,
/**
 * The next clue, as far as it is typed.
 */
guess: string, reply: string, };

/**
 * The games that Solve helps with.
 */
type SolveGame = "standard" | "mastermind" | "bulls" | "scrambled" | "plain";

/**
 * What a player can do in Solve.
 */
type SolveStep = { "choose": SolveGame } | { "list": string } | { "number": string } | { "guess": string } | { "reply": string } | { "add": { guess: string, reply: string, } } | { "take-back": number } | "start-again";

/**
 * What is shown of Solve.
 */
type Solving = { game: SolveGame,
/**
 * Where no guess has been typed, its guess is the one that is offered.
 */
form: SolveForm, number_name: string, reply_help: string,
/**
 * The lists to choose from. A safe has none.
 */
lists: Array<Choice>, lines: Array<string>,
/**
 * The clues that may be wrong, counted from 1.
 */
suspects: Array<number>, is_cracked: boolean,
/**
 * Why there are no lines.
 */
problem: string | null, };

/**
 * How far a hint goes.
 */
type Stage = "look" | "deduction" | "stuck" | "guess";

/**
 * The statistics of one game.
 */
type StatsCard = { title: string,
/**
 * Each figure, after its name.
 */
figures: Array<[string, string]>,
/**
 * How many wins took 1, 2, 3, ... guesses.
 */
lengths: Array<number>, };

/**
 * How guesses are answered, and so how they are drawn.
 */
type Style = "counts" | "marks";

type Tile = {
/**
 * The symbol as it is shown.
 */
face: string, mark: Sign | null, crossed: boolean, };

/**
 * One guess.
 */
type Turn = { guess: string,
/**
 * `415 → 63`.
 */
codes: string, grade: Grade, best: string | null, remark: string, };

type View = { game: Kind, style: Style, title: string, id: string, daily: Day | null, phase: Phase, outcome: Outcome | null, length: number, sum: number | null,
/**
 * What the player is to do, or how it ended.
 */
status: string,
/**
 * `12 guesses left`, or the score at the end.
 */
progress: string, legend: Array<Legend>,
/**
 * A riddle's clues, the guesses, and the answers of the bonus round.
 */
rows: Array<RowView>,
/**
 * The row that is being typed, until the game is over.
 */
draft: RowView | null,
/**
 * The labels of the empty rows that are still to come.
 */
ahead: Array<string>, keys: Array<Array<Key>>,
/**
 * The code has letters that the keys lack.
 */
needs_keyboard: boolean,
/**
 * The result, for others to see.
 */
share: string | null, };

/**
 * Something for the browser to store. Without a value, the key is removed.
 */
type Write = { key: string, value: string | null, };
}
