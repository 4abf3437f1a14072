//! The few WebDriver commands that the tests need, sent to a ChromeDriver of their own.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

pub const TAB: &str = "\u{e004}";
pub const ENTER: &str = "\u{e007}";
pub const ESCAPE: &str = "\u{e00c}";
pub const LEFT: &str = "\u{e012}";
pub const RIGHT: &str = "\u{e014}";
pub const DOWN: &str = "\u{e015}";

/// Across and down from the window's corner, in pixels.
pub type Point = [i64; 2];

const PATIENCE: Duration = Duration::from_secs(20);

pub struct Browser {
    driver: Child,
    agent: ureq::Agent,
    /// The address that commands are relative to.
    session: String,
}

impl Browser {
    pub fn start() -> Browser {
        let program = which::which("chromedriver").expect("chromedriver and Chromium must be installed");
        let mut driver = Command::new(program).arg("--port=0").stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(driver.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let port = lines.find_map(|line| Some(line.split_once("successfully on port ")?.1.replace('.', "")));
        let session = format!("http://127.0.0.1:{}/session", port.expect("chromedriver did not start"));
        let agent = ureq::Agent::config_builder().proxy(None).http_status_as_error(false).build().into();
        let mut browser = Browser { driver, agent, session };

        let mut args = vec!["--headless", "--disable-gpu", "--disable-component-update", "--window-size=1400,900"];
        if rustix::process::geteuid().is_root() {
            args.push("--no-sandbox");
        }
        let wanted = json!({"goog:chromeOptions": {"args": args}, "goog:loggingPrefs": {"browser": "WARNING"}});
        let created = browser.send("", json!({"capabilities": {"alwaysMatch": wanted}}));
        browser.session += &format!("/{}", created["sessionId"].as_str().unwrap());
        browser
    }

    /// Loads `url` afresh, even if only its fragment is new.
    pub fn open(&self, url: &str) {
        for url in ["about:blank", url] {
            self.send("/url", json!({"url": url}));
        }
    }

    pub fn press(&self, keys: &[&str]) {
        let stroke = |key: char| ["keyDown", "keyUp"].map(|kind| json!({"type": kind, "value": key}));
        let actions: Vec<Value> = keys.concat().chars().flat_map(stroke).collect();
        self.send("/actions", json!({"actions": [{"type": "key", "id": "keyboard", "actions": actions}]}));
    }

    /// Clicks the first element that `selector` finds, which fails if something covers it.
    pub fn click(&self, selector: &str) {
        let element = self.send("/element", json!({"using": "css selector", "value": selector}));
        let id = element.as_object().and_then(|reference| reference.values().next()?.as_str()).unwrap();
        self.send(&format!("/element/{id}/click"), json!({}));
    }

    pub fn double_click(&self, point: Point) {
        self.use_mouse(&[(point, "pointerDown"), (point, "pointerUp")].repeat(2));
    }

    pub fn drag(&self, from: Point, to: Point) {
        self.use_mouse(&[(from, "pointerDown"), (to, "pointerUp")]);
    }

    pub fn back(&self) {
        self.send("/back", json!({}));
    }

    /// The middle of the first element that `selector` finds.
    pub fn middle(&self, selector: &str) -> Point {
        let rectangle = self.eval(&format!("document.querySelector({selector:?}).getBoundingClientRect().toJSON()"));
        let number = |name: &str| rectangle[name].as_f64().unwrap();
        [("x", "width"), ("y", "height")].map(|(start, length)| (number(start) + number(length) / 2.0) as i64)
    }

    /// Whether the first element that `selector` finds is wholly in the window, with nothing on top of it.
    pub fn is_in_view(&self, selector: &str) -> bool {
        let test = "node => {
            const { left, top, right, bottom } = node.getBoundingClientRect();
            const fits = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
            return fits && node.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
        }";
        self.eval(&format!("({test})(document.querySelector({selector:?}))")) == true
    }

    pub fn style(&self, selector: &str, property: &str) -> Value {
        self.eval(&format!("getComputedStyle(document.querySelector({selector:?})).{property}"))
    }

    /// Going back in the history finishes only after the command that caused it.
    #[track_caller]
    pub fn wait_until(&self, condition: &str) {
        let start = Instant::now();
        while self.eval(condition) != true {
            assert!(start.elapsed() < PATIENCE, "it never became true that {condition}");
        }
    }

    pub fn resize(&self, width: u32, height: u32) {
        let params = json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false});
        self.send("/goog/cdp/execute", json!({"cmd": "Emulation.setDeviceMetricsOverride", "params": params}));
    }

    pub fn eval(&self, expression: &str) -> Value {
        self.send("/execute/sync", json!({"script": format!("return {expression}"), "args": []}))
    }

    /// The text of each element that `selector` finds.
    pub fn texts(&self, selector: &str) -> Vec<String> {
        let texts = self.eval(&format!("[...document.querySelectorAll({selector:?})].map(node => node.textContent)"));
        serde_json::from_value(texts).unwrap()
    }

    pub fn prefer_colours(&self, scheme: &str) {
        let params = json!({"features": [{"name": "prefers-color-scheme", "value": scheme}]});
        self.send("/goog/cdp/execute", json!({"cmd": "Emulation.setEmulatedMedia", "params": params}));
    }

    /// The errors and warnings in the console, among them any attempt to load something.
    pub fn complaints(&self) -> Value {
        self.send("/se/log", json!({"type": "browser"}))
    }

    fn use_mouse(&self, steps: &[(Point, &str)]) {
        let actions = steps.iter().flat_map(|([x, y], kind)| {
            [json!({"type": "pointerMove", "x": x, "y": y, "duration": 0}), json!({"type": kind, "button": 0})]
        });
        let actions: Vec<Value> = actions.collect();
        self.send("/actions", json!({"actions": [{"type": "pointer", "id": "mouse", "actions": actions}]}));
    }

    fn send(&self, command: &str, body: Value) -> Value {
        let mut response = self.agent.post(format!("{}{command}", self.session)).send(body.to_string()).unwrap();
        let mut answer: Value = serde_json::from_reader(response.body_mut().as_reader()).unwrap();
        assert!(response.status().is_success(), "{command}: {}", answer["value"]["message"]);
        answer["value"].take()
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = self.agent.delete(&self.session).call();
        let _ = self.driver.kill();
        let _ = self.driver.wait();
    }
}
