"""Trains a chat model with TRL's GRPO on Geoint's reward.

The defaults are two tiny steps that a CPU can take. They show the wiring and teach nothing.
"""

import argparse
import tempfile
from pathlib import Path

from datasets import Dataset
from trl import GRPOConfig, GRPOTrainer

import geoint
import geoint.trl


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("problems", type=Path, help="a JSON Lines file of problems")
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--steps", type=int, default=2)
    parser.add_argument("--group", type=int, default=2, help="completions for each problem")
    parser.add_argument("--tokens", type=int, default=24, help="the most in a completion")
    parser.add_argument("--cpu", action="store_true", help="train without an accelerator")
    parser.add_argument("--out", type=Path, help="where to save the model [default: nowhere]")
    arguments = parser.parse_args()

    # A record stays a line of JSON, so records with different fields fit in one column.
    with arguments.problems.open(encoding="utf-8") as lines:
        records = geoint.screen(filter(str.strip, lines))
    rows = [{"prompt": geoint.prompt(line), "record": line} for line in records]

    with tempfile.TemporaryDirectory() as scratch:
        trainer = GRPOTrainer(
            model=arguments.model,
            reward_funcs=geoint.trl.reward,
            train_dataset=Dataset.from_list(rows),
            args=GRPOConfig(
                output_dir=scratch,
                max_steps=arguments.steps,
                num_generations=arguments.group,
                per_device_train_batch_size=arguments.group,
                max_completion_length=arguments.tokens,
                use_cpu=arguments.cpu,
                bf16=not arguments.cpu,
                gradient_checkpointing=not arguments.cpu,
                logging_steps=1,
                save_strategy="no",
                report_to="none",
            ),
        )
        trainer.train()
        if arguments.out:
            trainer.save_model(str(arguments.out))


if __name__ == "__main__":
    main()
