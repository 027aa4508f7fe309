"""Fine-tuning and GRPO with TRL, on a file of Geoint's problems and with Geoint's reward.

    accelerate launch --config_file zero3.yaml train.py sft train.jsonl --out sft
    geoint train curate --model sft --problems train.jsonl --out curated.jsonl
    accelerate launch --config_file zero3.yaml train.py grpo curated.jsonl --model sft --out grpo

The settings are those of the preset `paper`. The same command resumes a run.
"""

import argparse
import json
from pathlib import Path
from typing import Any

import geoint
import geoint.trl
from datasets import Dataset, Image, List
from transformers import AutoModelForImageTextToText, AutoProcessor
from trl import GRPOConfig, GRPOTrainer, SFTConfig, SFTTrainer

VISION = ("model.visual.", "model.vision_model.", "model.connector.")


def response(record: dict[str, Any]) -> str:
    lines = "\n".join(filter(None, [record.get("constructions"), record.get("steps")]))
    parts = ["<think>", record.get("solution"), lines and f"```lean\n{lines}\n```", "</think>"]
    return "\n".join(filter(None, parts)) + f"<answer> {record.get('answer') or 'Proved'}</answer>"


def dataset(problems: Path, stage: str) -> Dataset:
    rows = []
    lines = filter(str.strip, problems.read_text(encoding="utf-8-sig").split("\n"))
    for line in geoint.screen(lines) if stage == "grpo" else lines:
        record = json.loads(line)
        images = [str(problems.parent / record["image"])] if record.get("image") else []
        row = {"prompt": geoint.prompt(line), "images": images}
        if stage == "grpo":
            rows.append({**row, "record": line})
        elif record.get("solution") or record.get("steps"):
            rows.append({**row, "completion": [{"role": "assistant", "content": response(record)}]})
    return Dataset.from_list(rows).cast_column("images", List(Image()))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("stage", choices=["sft", "grpo"])
    parser.add_argument("problems", type=Path, help="a JSON Lines file of problems")
    parser.add_argument("--model", default="Qwen/Qwen2.5-VL-7B-Instruct")
    parser.add_argument("--out", type=Path, required=True, help="the new model's folder")
    parser.add_argument("--steps", type=int, default=-1, help="stands for the epochs")
    parser.add_argument("--tokens", type=int, default=1024, help="the most in a response")
    parser.add_argument("--cpu", action="store_true", help="train without an accelerator")
    arguments = parser.parse_args()

    # The settings come before the model, so that ZeRO-3 shards it as it loads.
    common = {
        "output_dir": str(arguments.out),
        "max_steps": arguments.steps,
        "per_device_train_batch_size": 4,
        "gradient_accumulation_steps": 2,
        "save_steps": 100,
        "logging_steps": 10,
        "use_cpu": arguments.cpu,
        "bf16": not arguments.cpu,
        "report_to": "tensorboard",
    }
    if arguments.stage == "sft":
        trainer_class, more = SFTTrainer, {}
        settings = SFTConfig(
            **common,
            max_length=4096,
            completion_only_loss=True,
            learning_rate=1e-5,
            lr_scheduler_type="cosine",
            warmup_steps=0.1,
            num_train_epochs=4,
        )
    else:
        # `dataset` has already left out the problems that cannot be scored.
        trainer_class, more = GRPOTrainer, {"reward_funcs": geoint.trl.RewardFunction(vet=False)}
        settings = GRPOConfig(
            **common,
            num_generations=8,
            max_completion_length=arguments.tokens,
            loss_type="grpo",
            beta=0.04,
            use_bias_correction_kl=False,
            learning_rate=1e-6,
            lr_scheduler_type="constant",
            num_train_epochs=1,
            shuffle_dataset=False,  # The file has the easy problems first.
        )
    rows = dataset(arguments.problems, arguments.stage)
    sharded = settings.deepspeed_plugin is not None and settings.deepspeed_plugin.zero_stage == 3
    pictured = {bool(images) for images in rows.data["images"].to_pylist()}
    if sharded and settings.world_size > 1 and len(pictured) > 1:
        # A process with no picture skips the vision encoder, whose weights all must gather at once.
        parser.error("under ZeRO-3, give every problem an image or none, or set `zero_stage: 2`")
    # A checkpoint's own bf16 would round away updates at these rates.
    model = AutoModelForImageTextToText.from_pretrained(arguments.model, dtype="float32")
    for name, weight in model.named_parameters():
        weight.requires_grad = not name.startswith(VISION)
    trainer = trainer_class(
        model=model,
        args=settings,
        train_dataset=rows,
        processing_class=AutoProcessor.from_pretrained(arguments.model),
        **more,
    )
    trainer.train(resume_from_checkpoint=any(arguments.out.glob("checkpoint-*")))
    trainer.save_model()


if __name__ == "__main__":
    main()
