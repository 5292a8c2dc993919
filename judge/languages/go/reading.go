// Turns the values of a call into Go arguments.

package main

import (
	"errors"
	"reflect"
	"strconv"
)

func golfjudgeCheckNumber(problem error) {
	if errors.Is(problem, strconv.ErrRange) {
		golfjudgeFail("beyond its types")
	}
	golfjudgeRequire(problem == nil)
}

func golfjudgeReadScalar(value golfjudgeValue, into reflect.Value) {
	digits := value.text
	if characters := []rune(digits); value.opener != 0 {
		isCharacter := into.Kind() == reflect.Int32 || into.Kind() == reflect.Uint8
		golfjudgeRequire(isCharacter && len(characters) == 1)
		digits = strconv.Itoa(int(characters[0]))
	} else if bit, isBit := map[string]string{"false": "0", "true": "1"}[digits]; isBit {
		digits = bit
	}
	switch {
	case into.CanInt():
		number, problem := strconv.ParseInt(digits, 10, into.Type().Bits())
		golfjudgeCheckNumber(problem)
		into.SetInt(number)
	case into.CanUint():
		number, problem := strconv.ParseUint(digits, 10, into.Type().Bits())
		golfjudgeCheckNumber(problem)
		into.SetUint(number)
	case into.CanFloat():
		number, problem := strconv.ParseFloat(digits, into.Type().Bits())
		golfjudgeCheckNumber(problem)
		into.SetFloat(number)
	default:
		golfjudgeRequire(into.Kind() == reflect.Bool && (digits == "0" || digits == "1"))
		into.SetBool(digits == "1")
	}
}

// What an entry that takes `any` gets.
func golfjudgeNaturalType(value golfjudgeValue) reflect.Type {
	if value.opener == '[' {
		return reflect.TypeOf([]any{})
	}
	if value.opener != 0 {
		return reflect.TypeOf("")
	}
	if _, problem := strconv.Atoi(value.text); !errors.Is(problem, strconv.ErrSyntax) {
		return reflect.TypeOf(0)
	}
	if _, problem := strconv.ParseBool(value.text); problem == nil {
		return reflect.TypeOf(false)
	}
	return reflect.TypeOf(0.0)
}

func golfjudgeRead(value golfjudgeValue, wanted reflect.Type) reflect.Value {
	made := reflect.New(wanted).Elem()
	switch wanted.Kind() {
	case reflect.Interface:
		golfjudgeRequire(wanted.NumMethod() == 0)
		made.Set(golfjudgeRead(value, golfjudgeNaturalType(value)))
	case reflect.Pointer:
		made.Set(golfjudgeRead(value, wanted.Elem()).Addr())
	case reflect.String:
		golfjudgeRequire(value.opener == '"' || value.opener == '\'')
		made.SetString(value.text)
	case reflect.Slice, reflect.Array:
		if text := reflect.ValueOf(value.text); value.opener == '"' && text.CanConvert(wanted) {
			made.Set(text.Convert(wanted))
			break
		}
		if wanted.Kind() == reflect.Slice {
			made.Set(reflect.MakeSlice(wanted, len(value.items), len(value.items)))
		}
		golfjudgeRequire(value.opener == '[' && made.Len() == len(value.items))
		for at, item := range value.items {
			made.Index(at).Set(golfjudgeRead(item, wanted.Elem()))
		}
	default:
		golfjudgeReadScalar(value, made)
	}
	return made
}
