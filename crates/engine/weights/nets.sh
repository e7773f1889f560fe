#!/usr/bin/env bash
# nets.sh FOLDER: plays the self-play games again, and trains from them the nets that ship. Run it again to resume.
# Each generation plays with the latest nets that were kept, and with the search of its own commit.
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

# train SUBJECT NAME.KIND GENERATIONS OPTION…: KIND is net or policy. A generation that is listed twice counts double.
train() {
  local net=$1-$2 generations
  read -ra generations <<<"$3"
  if [ ! -f "$net" ]; then
    # Some trainers write their net before it is finished, and a resumed run must not take that for the result.
    "$trainer" "$1" "${2##*.}" "unfinished-$net" "${generations[@]/#/$1-}" "${@:4}"
    mv "unfinished-$net" "$net"
  fi
}

use_trainer c49684a
play xadrez 1 --shards 54 --nodes 600
play dama-escolar 1 --shards 50 --nodes 1000
play dama-oficial 1 --shards 82 --nodes 1000

use_trainer 21a83a0
train xadrez 1.net "1" --lambda 0.7 --millions 20 --decay 1.5
train dama-escolar 1.net "1" --lambda 0.7 --millions 20 --decay 0.5
train dama-oficial 1.net "1" --lambda 0.7 --millions 20 --decay 0.5
play xadrez 2 --first 1000 --shards 17 --nodes 600 --net xadrez-1.net
play dama-escolar 2 --first 1000 --shards 18 --nodes 600 --net dama-escolar-1.net
play dama-oficial 2 --first 1000 --shards 36 --nodes 600 --net dama-oficial-1.net
train xadrez 2.net "1 2" --millions 60 --decay 1
train dama-escolar 2.net "1 2" --millions 50 --decay 0.15
train dama-oficial 2.net "1 2" --millions 50 --decay 0.15

use_trainer 6059171
play dama-oficial 3 --first 2000 --shards 47 --nodes 1200 --net dama-oficial-2.net
train dama-oficial 3.net "1 2 3" --millions 250 --decay 0.04

use_trainer 75d89d4
play xadrez 3 --first 2000 --shards 74 --nodes 600 --net xadrez-2.net

use_trainer da73939
train xadrez 3.net "3" --from xadrez-2.net --millions 12 --rate 0.001 --decay 0.5
play xadrez 4 --first 3000 --shards 375 --nodes 120 --net xadrez-3.net
train xadrez 4.net "3 4" --from xadrez-3.net --millions 100 --rate 0.002 --decay 0.3

use_trainer 704f3e2
play xadrez 5 --first 4000 --shards 334 --nodes 120 --net xadrez-4.net
train xadrez 5.net "3 4 5" --from xadrez-4.net --millions 200 --rate 0.002 --decay 0.1
play xadrez 6 --first 5000 --shards 181 --nodes 120 --net xadrez-5.net

use_trainer e6f635e
play xadrez 7 --first 10000 --shards 125 --nodes 120 --net xadrez-5.net
play xadrez 7 --first 15000 --shards 126 --nodes 120 --net xadrez-5.net

# From here on, a net of xadrez ends with the weights of its term inputs. They start at 0.
use_trainer a92a8b0
cp xadrez-5.net xadrez-6.net
truncate --size 235520 xadrez-6.net
train xadrez 7.net "4 5 6 7" --from xadrez-6.net --millions 200 --rate 0.002 --decay 0.1
play xadrez 8 --first 30000 --shards 323 --nodes 120 --net xadrez-7.net
play xadrez 8 --first 35000 --shards 324 --nodes 120 --net xadrez-7.net
train xadrez 8a.net "5 6 7 8" --from xadrez-7.net --millions 220 --rate 0.0015 --decay 0.1
train xadrez 8.net "8" --from xadrez-8a.net --millions 30 --rate 0.0004 --decay 0.1

use_trainer cb83b13
play xadrez 9 --first 40000 --shards 86 --nodes 120 --net xadrez-8.net
play xadrez 9 --first 45000 --shards 86 --nodes 120 --net xadrez-8.net
train xadrez 9.net "8 9 9" --from xadrez-8.net --millions 70 --rate 0.0008 --decay 0.1
play xadrez 10 --first 50000 --shards 101 --nodes 120 --net xadrez-9.net
play xadrez 10 --first 55000 --shards 102 --nodes 120 --net xadrez-9.net

use_trainer 46ab684
train xadrez 1.policy "10" --millions 40 --rate 0.01 --decay 0.01
play xadrez 11 --first 60000 --shards 112 --nodes 200 --net xadrez-9.net --policy xadrez-1.policy
play xadrez 11 --first 65000 --shards 110 --nodes 200 --net xadrez-9.net --policy xadrez-1.policy

use_trainer 00093a1
train xadrez 2.policy "9 10 11 11" --from xadrez-1.policy --millions 100 --rate 0.006 --decay 0.01
train xadrez 11.net "9 10 11 11" --from xadrez-9.net --millions 110 --rate 0.0008 --decay 0.1

for net in xadrez-11.net xadrez-2.policy dama-escolar-2.net dama-oficial-3.net; do
  cmp "$net" "$project/crates/engine/weights/${net%-*}.${net##*.}"
done
echo "The nets are the ones that ship."
