// Package bot chooses the cell to open next, from the exact odds of package count.
//
// [Bot.Best] is the way in. Where it must guess, bot.go first looks for a guess
// that is provably the best, by the exact search of endgame.go or as an
// unavoidable 50/50. Otherwise one net shortlists the cells (candidates.go), and
// lookahead.go compares their outcomes, which a second net values by the features
// of summary.go and features.go. settings.go says how far each [Effort] goes.
//
// [NewNets], [SelfPlay] and [Trial] are for the command in ./train, which writes
// weights.go.
package bot
