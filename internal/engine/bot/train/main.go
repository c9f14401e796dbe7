// Train learns the bot's two nets from nothing, or measures what each part of
// the bot is worth.
//
//	train -o weights.go [-rounds N]
//	train -trial GAMES
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"

	"github.com/mines/mines/internal/engine/bot"
)

func main() {
	file := flag.String("o", "", "learn the weights, and write them to this Go `file`")
	rounds := flag.Int("rounds", 33, "rounds of training; each plays a quarter more games than the last")
	games := flag.Int("trial", 0, "compare other settings with the normal bot over this many Expert `games`")
	flag.Parse()
	if (*file != "") == (*games > 0) || *rounds < 1 || flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if *games > 0 {
		for result := range bot.Trial(context.Background(), *games) {
			fmt.Printf("%s: %+.3f ± %.3f points\n", result.Settings, 100*result.Gain, 100*result.StandardError)
		}
		return
	}
	source, err := goSource(learn(context.Background(), *rounds, os.Stderr))
	if err == nil {
		err = os.WriteFile(*file, source, 0o666)
	}
	if err != nil {
		log.Fatal(err)
	}
}
