//! What a chat model is told: the proof language, the form of a response, and the problem.

use geoint_engine::rules::Rules;

/// The worked example that ends the instructions.
mod example {
    pub const TEXT: &str = "In triangle ABC, AB = AC = 17 and BC = 16. Find its area.";
    pub const STATEMENT: &str = "(A B C : Point) (ab : dist A B = 17) (ac : dist A C = 17) \
        (bc : dist B C = 16) : area A B C = answer(_)";
    pub const RESPONSE: &str = include_str!("example.txt");
}

/// The system message. It names the library's theorems, and ends with a worked example.
pub fn instructions() -> String {
    let theorems = Rules::library().catalogue().filter(|family| !family.routine);
    let names: Vec<&str> = theorems.map(|family| family.name).collect();
    let question = format!("Problem: {}\nStatement: {}", example::TEXT, example::STATEMENT);
    include_str!("instructions.txt")
        .trim_end()
        .replace("{theorems}", &names.join(", "))
        .replace("{question}", &question)
        .replace("{response}", example::RESPONSE.trim_end())
}
