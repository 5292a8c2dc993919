# Runs an entry: main.ps1 cold|warm program|function|syntax SOURCE [ARGUMENT...].
# The entry can read our variables, and counts on its own being unset, so ours have a prefix.
# It runs outside any try, within which an error would end it and not just its statement.
$golfjudgeMode, $golfjudgeKind, $golfjudgePath, $golfjudgeArguments = $args
. "$PSScriptRoot/values.ps1"

# Windows has these, and TIO adds them.
Set-Alias sort Sort-Object
Set-Alias diff Compare-Object
Set-Alias compare Compare-Object
Set-Alias write Write-Output
Set-Alias tee Tee-Object
Set-Alias sleep Start-Sleep

function Read-Host { $golfjudgeStdin.ReadLine() }

function Open-Descriptor($number, $access) {
    [IO.FileStream]::new([Microsoft.Win32.SafeHandles.SafeFileHandle]::new($number, $false), $access, 0)
}

# A script that only defines a function or a block is made to call it.
function Get-Entry {
    $source = [IO.File]::ReadAllText($golfjudgePath)
    $problems = $null
    $tree = [Management.Automation.Language.Parser]::ParseInput($source, [ref]$null, [ref]$problems)
    if ($problems) {
        [Console]::Error.WriteLine("ParserError: $($problems[0].Message)")
        exit 1
    }
    $last = @($tree.EndBlock.Statements)[-1]
    if ($golfjudgeKind -eq 'function' -and $last) {
        $block = ($last.Right ?? $last.PipelineElements)
        if ($last -is [Management.Automation.Language.FunctionDefinitionAst]) {
            $source += if ($last.IsFilter) { "`n`$args|$($last.Name)" } else { "`n$($last.Name) @args" }
        } elseif (@($block).Count -eq 1 -and @($block)[0].Expression.ScriptBlock) {
            $source += "`n&$($last.Left ?? $last) @args"
        }
    }
    $source
}

# It is run from a file, since `exit` would otherwise end us too.
function Invoke-Entry {
    $golfjudgeFile = Join-Path $PWD 'entry.ps1'
    [IO.File]::WriteAllText($golfjudgeFile, $golfjudgeSource)
    do {
        if ($golfjudgeKind -eq 'function' -and $golfjudgeSource -match '\$input') {
            $args | ForEach-Object { $_ } | & $golfjudgeFile
        } elseif ($golfjudgeSource -match '\$input') {
            & { while ($null -ne ($golfjudgeLine = Read-Host)) { $golfjudgeLine } } | & $golfjudgeFile @args
        } else {
            & $golfjudgeFile @args
        }
    } while ($false)
}

function Invoke-Case {
    $Error.Clear()
    $golfjudgeStdin = [IO.StreamReader]::new((Open-Descriptor 0 Read))
    if ($golfjudgeKind -eq 'program') {
        $golfjudgeWords = @($golfjudgeArguments | Where-Object { $null -ne $_ })
        Invoke-Entry @golfjudgeWords 2>$null | ForEach-Object { $_ } | ForEach-Object { [Console]::WriteLine("$_") }
    }
    while ($golfjudgeKind -eq 'function' -and ($golfjudgeCall = Read-Host)) {
        if ($golfjudgeCall -eq '?') {
            [Console]::WriteLine("`u{1e}golfjudge-result`u{1e}[{`"name`":`"`$f`"}]")
            continue
        }
        $golfjudgeWords = Get-CallArguments $golfjudgeCall
        Write-Result @(Invoke-Entry @golfjudgeWords 2>$null)
    }
    if ($Error) {
        [Console]::Error.WriteLine("$($Error[0].Exception.GetType().Name): $($Error[0])")
    }
}

$golfjudgeSource = Get-Entry
if ($golfjudgeKind -eq 'syntax') { exit 0 }
if ($golfjudgeMode -eq 'cold') {
    Invoke-Case
    exit [int]($Error.Count -gt 0)
}
$golfjudgeRequests = Open-Descriptor 3 Read
$golfjudgeReplies = Open-Descriptor 4 Write
$golfjudgeReplies.WriteByte(0)
while ($golfjudgeRequests.ReadByte() -ge 0) {
    Invoke-Case
    $golfjudgeReplies.WriteByte([int]($Error.Count -gt 0))
}
