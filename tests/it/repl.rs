//! The command on a real pseudo-terminal, read as a terminal would show it.
#![cfg(unix)]

use std::{
    io::Write,
    num::NonZeroU16,
    process::Command,
    time::{Duration, Instant},
};

use expectrl::session::OsSession;
use serde_json::json;

use fakes::Say;

use crate::cli::{Home, QUESTION, tokyo_yesterday};

const COLUMNS: u16 = 50;
const ROWS: u16 = 120;
const PROMPT: &str = "❯";

struct Terminal {
    session: OsSession,
    parser: vt100::Parser,
}

impl Terminal {
    /// Starts the REPL, and waits for its prompt.
    fn open(mut command: Command) -> Self {
        command.env("TERM", "xterm-256color");
        let mut session = OsSession::spawn(command).unwrap();
        session.get_process_mut().set_window_size(COLUMNS, ROWS).unwrap();
        let [rows, columns] = [ROWS, COLUMNS].map(|size| NonZeroU16::new(size).unwrap());
        let mut terminal = Self { session, parser: vt100::Parser::new(rows, columns, 0) };
        terminal.until_last_line(PROMPT);
        // The greeting may have been drawn before the size was set.
        terminal.press("\x0c");
        terminal.until(|screen| screen.trim() == PROMPT);
        terminal
    }

    fn press(&mut self, keys: &str) {
        self.session.write_all(keys.as_bytes()).unwrap();
    }

    fn until(&mut self, is_ready: impl Fn(&str) -> bool) -> String {
        let (started, mut bytes) = (Instant::now(), [0; 4096]);
        loop {
            let screen = self.parser.screen().contents();
            if is_ready(&screen) {
                return screen;
            }
            assert!(started.elapsed() < Duration::from_secs(60), "it never came:\n{screen}");
            match self.session.try_read(&mut bytes) {
                Ok(count @ 1..) => self.parser.process(&bytes[..count]),
                _ => std::thread::sleep(Duration::from_millis(5)),
            }
        }
    }

    fn until_last_line(&mut self, line: &str) -> String {
        self.until(|screen| screen.trim_end().lines().last() == Some(line))
    }

    /// Waits for `reply`, and then for the next prompt.
    fn until_reply(&mut self, reply: &str) -> String {
        self.until(|screen| screen.contains(reply) && screen.trim_end().ends_with(PROMPT))
    }

    fn cells(&self) -> impl Iterator<Item = &vt100::Cell> {
        let places = (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| (row, column)));
        places.filter_map(|(row, column)| self.parser.screen().cell(row, column))
    }

    fn has_colour(&self) -> bool {
        self.cells().any(|cell| cell.fgcolor() != vt100::Color::Default)
    }
}

#[test]
fn an_answer_comes_under_its_chart_with_one_source_line_and_fits() {
    let home = Home::new();
    let answer = format!("**注意：**{}", "出門前請再看一次天色，".repeat(6));
    let mut terminal = Terminal::open(home.with_model(&[], [tokyo_yesterday(), Say::text(answer)]));
    terminal.press(&format!("{QUESTION}\r"));
    let screen = terminal.until_reply("注意：出門");
    assert!(screen.find('╌').unwrap() < screen.find("注意").unwrap(), "{screen}");
    assert_eq!(screen.matches("2026-03-10").count(), 1, "{screen}");
    assert!(!(0..ROWS).any(|row| terminal.parser.screen().row_wrapped(row)), "{screen}");
    assert!(terminal.cells().any(|cell| cell.contents() == "注" && cell.bold()));
    assert!(terminal.has_colour());
}

#[test]
fn the_chart_does_not_wait_for_the_model_and_ctrl_c_keeps_the_conversation() {
    let home = Home::new();
    let osaka = Say::call("get_city_weather", json!({"city": "大阪"}));
    let script = [
        tokyo_yesterday(),
        Say::text("記得看天色。"),
        osaka,
        Say::Hang,
        tokyo_yesterday(),
        Say::text("再看一次天色。"),
    ];
    let mut terminal = Terminal::open(home.with_model(&[], script));
    terminal.press(&format!("{QUESTION}\r"));
    terminal.until_reply("記得看天色。");

    terminal.press("大阪呢\r");
    let screen =
        terminal.until(|screen| screen.contains("整理回答中") && home.model.requests().len() == 4);
    assert!(screen.contains("2026-03-11"), "{screen}");
    terminal.press("\x03");
    assert!(!terminal.until_reply("已取消").contains("整理回答中"));

    terminal.press("再說一次\r");
    terminal.until_reply("再看一次天色。");
    let last = home.model.requests()[4].to_string();
    assert!(last.contains("記得看天色。") && !last.contains("大阪呢"), "{last}");
}

#[test]
fn the_spinner_says_what_is_looked_up_and_no_color_is_obeyed() {
    let home = Home::new();
    let mut command = home.with_model(&[], [tokyo_yesterday(), Say::text("記得看天色。")]);
    command.env("NO_COLOR", "1");
    let mut terminal = Terminal::open(command);
    home.weather.hold();
    terminal.press(&format!("{QUESTION}\r"));
    terminal.until(|screen| screen.contains("查詢 東京 03/10…"));
    home.weather.release();
    let screen = terminal.until_reply("記得看天色。");
    assert!(screen.contains('╌') && !screen.contains("查詢") && !terminal.has_colour(), "{screen}");
}

#[test]
fn chinese_is_edited_by_the_character_and_a_paste_is_one_question() {
    let home = Home::new();
    let mut terminal =
        Terminal::open(home.with_model(&[], [tokyo_yesterday(), Say::text("好的。")]));
    terminal.press("昨天西京\x1b[D\x7f東");
    terminal.until_last_line("❯ 昨天東京");
    terminal.press("\x05\x1b[200~天氣如何？\r要帶傘嗎？\x1b[201~\r");
    terminal.until_reply("好的。");
    assert!(home.model.requests()[0].to_string().contains("昨天東京天氣如何？\\n要帶傘嗎？"));
}

#[test]
fn tab_completes_commands_and_places_and_ctrl_c_clears_the_line() {
    let home = Home::new();
    let mut terminal = Terminal::open(home.command(&[]));
    terminal.press("明天阿姆斯特\t");
    terminal.until(|screen| screen.contains("阿姆斯特丹"));
    terminal.press("\x03");
    terminal.until_reply("Ctrl-D");
    terminal.press("／loc\tReykjav\t\r");
    terminal.until_reply("Iceland");
}

#[test]
fn two_repls_keep_each_others_history_and_ctrl_d_leaves() {
    let home = Home::new();
    let mut terminals = [(); 2].map(|()| Terminal::open(home.command(&[])));
    for (terminal, (line, reply)) in
        terminals.iter_mut().zip([("/usage\r", "Tokens"), ("/units\r", "metric")])
    {
        terminal.press(line);
        terminal.until_reply(reply);
    }
    for terminal in &mut terminals {
        terminal.press("\x04");
        let status = terminal.session.get_process().wait().unwrap();
        assert!(matches!(status, expectrl::process::unix::WaitStatus::Exited(_, 0)), "{status:?}");
    }
    let mut third = Terminal::open(home.command(&[]));
    for line in ["❯ /units", "❯ /usage"] {
        third.press("\x1b[A");
        third.until_last_line(line);
    }
}

#[test]
fn the_first_releases_history_is_recalled_and_grows_even_if_a_line_is_damaged() {
    let home = Home::new();
    let file = home.folder.path().join(".local/state/weather-agent/history");
    std::fs::create_dir_all(file.parent().unwrap()).unwrap();
    std::fs::write(&file, ["#V2\n東京\n".as_bytes(), b"\xff\xfe\nOslo\n"].concat()).unwrap();
    let mut terminal = Terminal::open(home.command(&[]));
    for (keys, line) in [("\x1b[A", "❯ Oslo"), ("\x1b[A\x1b[A", "❯ 東京")] {
        terminal.press(keys);
        terminal.until_last_line(line);
    }
    terminal.press("\x15/usage\r");
    terminal.until_reply("Tokens");
    assert_eq!(
        std::fs::read_to_string(file).unwrap(),
        "#V2\n東京\n\u{fffd}\u{fffd}\nOslo\n/usage\n"
    );
}

#[test]
fn sigterm_at_the_prompt_restores_the_terminal() {
    let home = Home::new();
    let mut shell = Command::new("sh");
    let script = r#"stty sane; exec 3<&0; "$0" <&3 & echo $! >pid; wait; stty -a; echo over"#;
    shell.args(["-c", script, env!("CARGO_BIN_EXE_weather-agent")]).current_dir(&home.folder);
    shell.env_clear().env("HOME", home.folder.path()).env("OPEN_METEO_URL", &home.weather.url);
    shell.envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
    let mut terminal = Terminal::open(shell);
    let kill =
        Command::new("sh").args(["-c", "kill $(cat pid)"]).current_dir(&home.folder).status();
    assert!(kill.unwrap().success());
    let screen = terminal.until(|screen| screen.contains("over"));
    let modes: Vec<_> = screen.split_whitespace().collect();
    assert!(modes.contains(&"echo") && modes.contains(&"icanon"), "{screen}");
    assert!(!terminal.parser.screen().bracketed_paste());
}
