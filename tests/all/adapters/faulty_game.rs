//! A game that holds a host, and goes wrong when it is told to. Its argument says how it starts: `error`, `print`,
//! `exit`, `resettable`, or `drift=FILE`, whose length is how far it moves on each frame from the twentieth on.

use std::sync::atomic::{AtomicI32, Ordering};
use std::time::{Duration, Instant};

use callboard_engine::api::{
    Bytes, Error, HashedState, LevelInfo, Operation, Request, Response, ScreenPicture, make,
};
use callboard_engine::{Answer, Context, Endpoint, EndpointSettings, Engine, LogLevel};
use serde_json::{Value, json};

/// The status to quit with, once it is not negative.
static QUIT: AtomicI32 = AtomicI32::new(-1);

struct Game {
    mode: String,
    has_started: bool,
    position: u64,
    /// No reset clears it.
    visits: u64,
    crash_frame: Option<u64>,
}

fn screenshot() -> ScreenPicture {
    let mut png = std::io::Cursor::new(Vec::new());
    image::RgbImage::from_pixel(32, 18, [0, 128, 255].into())
        .write_to(&mut png, image::ImageFormat::Png)
        .unwrap();
    make!(ScreenPicture { width: 32, height: 18, color: Bytes(png.into_inner()) })
}

impl Game {
    fn own_command(&mut self, command: &str, given: &Value, context: &mut Context) -> Result<Value, Error> {
        let text = given["text"].as_str().unwrap_or_default();
        match command {
            "game.Visit" => {
                self.visits += 1;
                return Ok(json!({ "visits": self.visits, "pid": std::process::id() }));
            }
            "game.Secrets" => {
                return Ok(json!(["CALLBOARD_LISTEN", "CALLBOARD_TOKEN"].map(|it| std::env::var(it).ok())));
            }
            "game.Error" => context.log(LogLevel::Error, text),
            "game.Print" => println!("{text}"),
            "game.Dawdle" => std::thread::sleep(Duration::from_millis(100)),
            "game.CrashSoon" => self.crash_frame = Some(context.frame() + 5),
            "game.Quit" => QUIT.store(given["status"].as_i64().unwrap_or_default() as i32, Ordering::Relaxed),
            "game.Hang" => loop {
                std::thread::park();
            },
            other => return Err(Error::unknown_command(other)),
        }
        Ok(json!({}))
    }
}

impl Engine for Game {
    fn handle(&mut self, request: Request, context: &mut Context) -> Result<Answer<Self>, Error> {
        if !std::mem::replace(&mut self.has_started, true) && self.mode == "error" {
            context.log(LogLevel::Error, "the save file is broken");
        }
        Ok(Answer::now(match request {
            Request::GetLevelInfo(_) => make!(LevelInfo { level_path: "Only".into() }).into(),
            Request::StateHash(_) => make!(HashedState { hash: format!("at-{}", self.position) }).into(),
            Request::ResetLevel(reset) => {
                self.position = reset.seed.unwrap_or_default();
                ().into()
            }
            Request::Screenshot(_) => Response::from(screenshot()),
            Request::Custom(own) => self.own_command(&own.command, &own.parameters, context)?.into(),
            other => return Err(Error::unknown_command(other.command())),
        }))
    }

    fn step(&mut self, context: &mut Context) {
        if self.crash_frame == Some(context.frame()) {
            eprintln!("the floor gave way");
            std::process::exit(70);
        }
        let drift = self.mode.strip_prefix("drift=").filter(|_| context.frame() >= 20);
        self.position += drift.map_or(1, |file| std::fs::metadata(file).unwrap().len());
        if QUIT.load(Ordering::Relaxed) >= 0 {
            // So that the turn ends long before any wait does.
            std::thread::sleep(Duration::from_millis(20));
        }
    }

    fn supports(&self, operation: &Operation) -> bool {
        ["GetLevelInfo", "StateHash", "ResetLevel", "Screenshot"].contains(&operation.name)
    }
}

fn main() {
    let mode = std::env::args().nth(1).unwrap_or_default();
    match &*mode {
        "print" => println!("ERROR: no audio"),
        "exit" => {
            println!("no display");
            std::process::exit(3);
        }
        _ => {}
    }
    let (settings, is_resettable) = (EndpointSettings::from_environment(None).unwrap(), mode == "resettable");
    let new_game =
        move |_| Game { mode: mode.clone(), has_started: false, position: 0, visits: 0, crash_frame: None };
    let endpoint = Endpoint::open("Faulty", &settings, new_game).unwrap();
    if !is_resettable {
        endpoint.declare_partial_reset();
    }
    println!("listening on {}", endpoint.address());
    while QUIT.load(Ordering::Relaxed) < 0 {
        endpoint.serve_until(Instant::now() + Duration::from_millis(16));
    }
    drop(endpoint);
    std::process::exit(QUIT.load(Ordering::Relaxed));
}
