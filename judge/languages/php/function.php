<?php
// Calls a function entry: function.php [CALL]. Without CALL, each line of stdin is one.
// The entry runs in the global scope, so our own state stays in this class.

final class Golfjudge
{
    public static string $code;
    public static array $calls;
    public static array $kept = [];

    // The source as statements, with $f= before an anonymous function.
    public static function statements(): string
    {
        $source = file_get_contents(getenv('GOLFJUDGE_SOURCE'));
        if (preg_match('/^\w+$/', trim($source)) && function_exists(trim($source))) {
            return '$f=Closure::fromCallable("' . trim($source) . '");';
        }
        $source = preg_replace(['/^\s*<\?=/', '/^\s*<\?(php\b)?/'], ['echo ', ''], $source);
        $tokens = array_slice(token_get_all("<?php $source"), 1);
        $texts = array_map(fn ($token) => is_array($token) ? $token[1] : $token, $tokens);
        $code = '';
        $depth = 0;
        $starts_statement = true;
        foreach ($texts as $at => $text) {
            $rest = $starts_statement && $depth === 0 ? implode(array_slice($texts, $at, 6)) : '';
            $code .= (preg_match('/^(fn|function)\s*&?\s*\(/i', $rest) ? '$f=' : '') . $text;
            $depth += in_array($text, ['(', '{', '${'], true) - in_array($text, [')', '}'], true);
            if (!in_array($tokens[$at][0], [T_WHITESPACE, T_COMMENT], true)) {
                $starts_statement = $text === ';' || $text === '}';
            }
        }
        return substr(rtrim($code), -2) === '?>' ? $code : "$code\n;";
    }

    public static function signatures(): array
    {
        $functions = [];
        foreach (get_defined_functions()['user'] as $name) {
            if (strpos($name, 'golfjudge_') !== 0) {
                $functions[$name] = $name;
            }
        }
        foreach ($GLOBALS as $name => $value) {
            if ($value instanceof Closure) {
                $functions['$' . $name] = $value;
            }
        }
        $signatures = [];
        foreach (array_reverse($functions) as $name => $callable) {
            $function = new ReflectionFunction($callable);
            $signatures[] = ['name' => $name] + ($function->isVariadic() || !$function->getParameters() ? [] : [
                'parameters' => [array_column($function->getParameters(), 'name')],
                'required' => $function->getNumberOfRequiredParameters(),
            ]);
        }
        return $signatures;
    }

    public static function json($value): string
    {
        if ($value instanceof Closure) {
            return '"(a function)"';
        }
        if ($value instanceof Traversable) {
            $value = iterator_to_array($value, false);
        }
        if (is_array($value)) {
            $items = array_map([self::class, 'json'], $value);
            // Filtering and sorting leave gaps in a list's keys.
            if (!array_filter(array_keys($items), 'is_string')) {
                return '[' . implode(',', $items) . ']';
            }
            $pairs = array_map(fn ($key) => self::json("$key") . ':' . $items[$key], array_keys($items));
            return '{' . implode(',', $pairs) . '}';
        }
        if (is_float($value) && $value == (int) $value) {
            $value = (int) $value;
        } elseif (is_object($value) || (is_float($value) && !is_finite($value))) {
            $value = "$value";
        }
        return json_encode($value, JSON_UNESCAPED_UNICODE | JSON_INVALID_UTF8_SUBSTITUTE);
    }

    public static function report($value): void
    {
        $result = self::json($value);
        echo "\x1egolfjudge-result\x1e", self::$kept ? self::json(array_pop(self::$kept)) : $result, "\n";
    }
}

function &golfjudge_keep($argument)
{
    Golfjudge::$kept = [&$argument];
    return $argument;
}

function golfjudge_first(int $count, iterable $items): array
{
    $first = [];
    foreach ($items as $first[]) {
        if (count($first) >= $count) {
            break;
        }
    }
    return array_slice($first, 0, $count);
}

Golfjudge::$code = Golfjudge::statements();
require __DIR__ . '/prelude.php';
Golfjudge::$calls = array_splice($argv, 1) ?: file('php://stdin', FILE_IGNORE_NEW_LINES);
ob_start(fn () => '', 4096);
eval(Golfjudge::$code);
ob_end_clean();
while (Golfjudge::$calls) {
    Golfjudge::report(
        Golfjudge::$calls[0] === '?' ? Golfjudge::signatures() : eval('return ' . Golfjudge::$calls[0] . ';')
    );
    array_shift(Golfjudge::$calls);
}
