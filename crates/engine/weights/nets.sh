#!/usr/bin/env bash
# nets.sh FOLDER: plays the self-play games again, and trains from them the nets that ship. Run it again to resume.
# Each generation plays with the net of the one before it, and with the search of its own commit.
set -euo pipefail
project=$(git -C "$(dirname "$0")" rev-parse --show-toplevel)
mkdir -p "${1:?Give a folder for the games and the nets}"
cd "$1"

# use_trainer COMMIT
use_trainer() {
  if [ ! -d "$1" ]; then
    git clone --quiet --no-checkout "$project" "$1"
  fi
  git -C "$1" checkout --quiet "$1"
  cargo build --manifest-path "$1/Cargo.toml" --release --locked -p tabuleiro-engine --example train
  trainer=$1/target/release/examples/train
}

# play SUBJECT GENERATION OPTION…
play() {
  "$trainer" "$1" play "$1-$2" "${@:3}"
}

# train SUBJECT GENERATION OPTION…: learns from the games of every generation from the `oldest` up to that one.
train() {
  [ -f "$1-$2.net" ] || "$trainer" "$1" net "$1-$2.net" $(seq --format "$1-%g" "$oldest" "$2") "${@:3}"
}

oldest=1
use_trainer c49684a
play xadrez 1 --shards 54 --nodes 600
play dama-escolar 1 --shards 50 --nodes 1000
play dama-oficial 1 --shards 82 --nodes 1000

use_trainer 21a83a0
train xadrez 1 --lambda 0.7 --millions 20 --decay 1.5
train dama-escolar 1 --lambda 0.7 --millions 20 --decay 0.5
train dama-oficial 1 --lambda 0.7 --millions 20 --decay 0.5
play xadrez 2 --first 1000 --shards 17 --nodes 600 --net xadrez-1.net
play dama-escolar 2 --first 1000 --shards 18 --nodes 600 --net dama-escolar-1.net
play dama-oficial 2 --first 1000 --shards 36 --nodes 600 --net dama-oficial-1.net
train xadrez 2 --millions 60 --decay 1
train dama-escolar 2 --millions 50 --decay 0.15
train dama-oficial 2 --millions 50 --decay 0.15

use_trainer 6059171
play dama-oficial 3 --first 2000 --shards 47 --nodes 1200 --net dama-oficial-2.net
train dama-oficial 3 --millions 250 --decay 0.04

oldest=3
use_trainer 75d89d4
play xadrez 3 --first 2000 --shards 74 --nodes 600 --net xadrez-2.net

use_trainer da73939
train xadrez 3 --from xadrez-2.net --millions 12 --rate 0.001 --decay 0.5
play xadrez 4 --first 3000 --shards 375 --nodes 120 --net xadrez-3.net
train xadrez 4 --from xadrez-3.net --millions 100 --rate 0.002 --decay 0.3

use_trainer 704f3e2
play xadrez 5 --first 4000 --shards 334 --nodes 120 --net xadrez-4.net
train xadrez 5 --from xadrez-4.net --millions 200 --rate 0.002 --decay 0.1

for net in xadrez-5 dama-escolar-2 dama-oficial-3; do
  cmp "$net.net" "$project/crates/engine/weights/${net%-*}.net"
done
echo "The nets are the ones that ship."
