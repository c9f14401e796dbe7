package cli

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mines/mines/internal/classroom/build"
)

// areSources reports whether the arguments are source files, headers and folders.
func areSources(names []string) bool {
	return len(names) > 0 && !slices.ContainsFunc(names, func(name string) bool {
		info, err := os.Stat(name)
		return !build.Needs(filepath.Base(name)) && (err != nil || !info.IsDir())
	})
}

// readSources reads the named files and folders, with what they include or
// import, under names that are relative to the folder of them all.
func readSources(names []string) (files []build.File, err error) {
	top := commonFolder(names)
	add := func(name string, data []byte) {
		if name, err := filepath.Rel(absolute(top), absolute(name)); err == nil &&
			!slices.ContainsFunc(files, func(f build.File) bool { return f.Name == filepath.ToSlash(name) }) {
			files = append(files, build.File{Name: filepath.ToSlash(name), Data: data})
		}
	}
	for _, name := range names {
		info, err := os.Stat(name)
		switch {
		case err != nil:
			return nil, err
		case info.IsDir():
			inside, err := build.Read(os.DirFS(name))
			if err != nil {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
			for _, f := range inside {
				add(filepath.Join(name, f.Name), f.Data)
			}
		case info.Size() > build.MaxSourceMB<<20:
			return nil, fmt.Errorf("%s: %w", name, build.ErrTooLarge)
		default:
			data, err := os.ReadFile(name)
			if err != nil {
				return nil, err
			}
			add(name, data)
		}
	}
	for i := 0; i < len(files); i++ { // the list grows
		for _, name := range files[i].Uses() {
			name = filepath.Join(top, name)
			if info, err := os.Stat(name); err == nil && info.Mode().IsRegular() && info.Size() <= build.MaxSourceMB<<20 {
				data, err := os.ReadFile(name)
				if err != nil {
					return nil, err
				}
				add(name, data)
			}
		}
	}
	return files, nil
}

// commonFolder returns the nearest folder that is or holds all the named files and folders.
func commonFolder(names []string) string {
	top := filepath.Clean(names[0])
	if info, err := os.Stat(top); err != nil || !info.IsDir() {
		top = filepath.Dir(top)
	}
	isOutside := func(name string) bool {
		relative, err := filepath.Rel(absolute(top), absolute(name))
		return err == nil && !filepath.IsLocal(relative)
	}
	for slices.ContainsFunc(names, isOutside) {
		top = filepath.Join(top, "..")
	}
	return top
}

func absolute(name string) string {
	path, _ := filepath.Abs(name) // without a current folder, reading the file fails too
	return path
}

// areSiblings reports whether a command is what a shell makes of submissions/*
// or of submissions/*/a.out, rather than a program with its arguments.
func areSiblings(command []string) bool {
	first, err := os.Stat(command[0])
	if len(command) < 2 || err != nil || len(command) == 2 && filepath.Dir(command[0]) == "." && build.LanguageOf(command[0]) == "" {
		return false // "./wrapper ./program" is a command
	}
	isRunnable := func(name string, info fs.FileInfo) bool {
		return info.IsDir() || info.Mode()&0o111 != 0 || build.LanguageOf(name) != "" || strings.EqualFold(filepath.Ext(name), ".exe")
	}
	programs := 0
	for _, name := range command {
		info, err := os.Stat(name)
		if err != nil || filepath.Dir(name) != filepath.Dir(command[0]) && filepath.Base(name) != filepath.Base(command[0]) {
			return false
		}
		if isRunnable(name, info) && (len(command) > 2 || info.Mode()&0o111 == first.Mode()&0o111) {
			programs++
		}
	}
	return programs > 1
}
