#!/usr/bin/env bash
# GRPO with verl, from a fine-tuned model and the problems that `geoint train curate` keeps for it.
# The settings are those of the preset `paper`, except that the vision encoder learns too: verl 0.9.1
# accepts `freeze_vision_tower` and never reads it. Further arguments go to verl.
set -euo pipefail
(($# >= 4)) || { echo "usage: $0 MODEL CURATED.jsonl VALIDATION.jsonl OUT [SETTING=VALUE...]" >&2; exit 2; }
model=$1 curated=$2 validation=$3 out=$4
shift 4

geoint data export "$curated" "$validation" --layout verl --out "$out/tables"
# A table has the name of its split, which is the file's stem without a shard's number or any sign.
table() {
  local rules='s/\.[^.]*$//; s/-[0-9]+-of-[0-9]+(-[0-9a-f]+)?$//; s/[^[:alnum:]]/_/g'
  echo "$out/tables/$(basename "$1" | sed -E "$rules").parquet"
}

# Paths are quoted for Hydra too, whose grammar gives a meaning to `=`, commas and brackets.
exec python -m verl.trainer.main_ppo \
  algorithm.adv_estimator=grpo \
  algorithm.use_kl_in_reward=False \
  data.train_files="'$(table "$curated")'" \
  data.val_files="'$(table "$validation")'" \
  data.custom_cls.path=pkg://geoint.verl_dataset \
  data.custom_cls.name=Dataset \
  data.image_key=images \
  data.shuffle=False \
  data.train_batch_size=8 \
  data.max_prompt_length=4096 \
  data.filter_overlong_prompts=True \
  data.max_response_length=1024 \
  actor_rollout_ref.model.path="'$model'" \
  actor_rollout_ref.model.enable_gradient_checkpointing=True \
  actor_rollout_ref.actor.optim.lr=1e-6 \
  actor_rollout_ref.actor.optim.weight_decay=0.0 \
  actor_rollout_ref.actor.ppo_mini_batch_size=8 \
  actor_rollout_ref.actor.ppo_micro_batch_size_per_gpu=4 \
  actor_rollout_ref.actor.clip_ratio=0.2 \
  actor_rollout_ref.actor.loss_agg_mode=seq-mean-token-mean \
  actor_rollout_ref.actor.use_kl_loss=True \
  actor_rollout_ref.actor.kl_loss_type=low_var_kl \
  actor_rollout_ref.actor.kl_loss_coef=0.04 \
  actor_rollout_ref.rollout.name=vllm \
  actor_rollout_ref.rollout.n=8 \
  actor_rollout_ref.rollout.log_prob_micro_batch_size_per_gpu=4 \
  actor_rollout_ref.ref.log_prob_micro_batch_size_per_gpu=4 \
  reward.custom_reward_function.path=pkg://geoint.verl \
  reward.custom_reward_function.name=compute_score \
  trainer.nnodes=1 \
  trainer.n_gpus_per_node=8 \
  trainer.total_epochs=1 \
  trainer.save_freq=100 \
  trainer.test_freq=100 \
  trainer.logger='["console","tensorboard"]' \
  trainer.default_local_dir="'$out'" \
  "$@"
